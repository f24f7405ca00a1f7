import { html, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import { button } from "./buttons.ts";

/** How far an analysis has come, and a way out. Keep it outside live regions: it changes often. */
export const analysisProgress = (
  locale: Locale,
  share: number,
  cancel: () => void,
): TemplateResult =>
  html`<div class="buttons">
    ${button(locale.text.common.cancel, cancel)}
    <div class="progress">
      <progress value=${share} aria-label=${locale.text.common.analysing}></progress>
      <span class="note" aria-hidden="true">${locale.percent(share)}</span>
    </div>
  </div>`;
