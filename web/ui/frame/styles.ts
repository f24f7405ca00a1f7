import { css } from "lit";

/** Markup, since the splash has it too. */
export const BRAND = `<span class="brand"><svg width="22" height="22" viewBox="0 0 32 32" aria-hidden="true"><path d="M3 16C7 0 12 0 16 16s9 16 13 0" fill="none" stroke="var(--position)" stroke-width="4" stroke-linecap="round" /></svg><span>posenc</span></span>`;

/** The top of the page, which the splash shows before the lesson does. */
export const frameStyles = css`
  .root { --prose: 680px; --figure: 1000px; background: var(--page); }
  header { position: sticky; top: 0; z-index: 3; border-bottom: 1px solid var(--line); background: var(--page); }
  .bar { position: relative; display: flex; flex-wrap: wrap; gap: 0 clamp(0.1em, 0.8vw, 0.5em); align-items: center; max-width: calc(var(--figure) + 24px); min-height: 2.84375em; margin: auto; padding: 0.25em 12px; }
  .brand { display: flex; gap: 0.4em; align-items: center; margin-right: auto; font-weight: 700; }
  @media (max-width: 460px) { .brand span { display: none; } }
  main { padding: 0 12px 6em; }
  h1, h2, .prose, .notices { max-width: var(--prose); margin-inline: auto; padding-inline: 4px; }
  h1 { margin-block: clamp(0.4em, 2vw, 1em) 0.25em; font-size: clamp(1.5em, 4.5vw, 2.1em); line-height: 1.15; text-wrap: balance; letter-spacing: -0.02em; }
  .wide > :is(h1, .prose) { max-width: var(--figure); }
  .opening h1 + .prose { color: var(--muted); line-height: 1.4; text-wrap: pretty; }
  .opening h1 + .prose p { margin: 0; }
  .prose { font-size: 1.0625em; line-height: 1.65; }
  @media (max-width: 520px) { .prose { font-size: 1em; line-height: 1.6; } }
  .prose b { font-weight: 600; }
  .placeholder { margin: 0; padding-top: 2.85em; }
`;
