/** Markup, since the splash has it too. */
export const BRAND = `<span class="brand"><svg width="22" height="22" viewBox="0 0 32 32" aria-hidden="true"><path d="M3 16C7 0 12 0 16 16s9 16 13 0" fill="none" stroke="var(--position)" stroke-width="4" stroke-linecap="round" /></svg><span>posenc</span></span>`;
