import { html, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import type { Range } from "../../support/ranges.ts";

/** A button that shows one symbol. It stays focusable when it has nothing to do. */
export const symbolButton = (
  symbol: string,
  label: string,
  enabled: boolean,
  act: () => void,
): TemplateResult =>
  html`<button type="button" class="square" aria-label=${label} title=${label} aria-disabled=${!enabled} @click=${() => enabled && act()}>${symbol}</button>`;

/** Back and forward through numbered steps. */
export function stepButtons(
  { text }: Locale,
  step: number,
  { min, max }: Pick<Range, "min" | "max">,
  go: (step: number) => void,
): TemplateResult {
  return html`${symbolButton("←", text.common.previousStep, step > min, () => go(step - 1))}
    ${symbolButton("→", text.common.nextStep, step < max, () => go(step + 1))}`;
}

export const button = (
  label: string,
  act: () => void,
  kind: "primary" | "quiet" | "link" | "" = "",
): TemplateResult => html`<button type="button" class=${kind} @click=${act}>${label}</button>`;
