import { html, type TemplateResult } from "lit";

/** A button that shows one symbol. It stays focusable when it has nothing to do. */
export const symbolButton = (
  symbol: string,
  label: string,
  enabled: boolean,
  act: () => void,
): TemplateResult =>
  html`<button type="button" class="square" aria-label=${label} title=${label} aria-disabled=${!enabled} @click=${() => enabled && act()}>${symbol}</button>`;

export const button = (
  label: string,
  act: () => void,
  kind: "primary" | "quiet" | "" = "",
): TemplateResult => html`<button type="button" class=${kind} @click=${act}>${label}</button>`;
