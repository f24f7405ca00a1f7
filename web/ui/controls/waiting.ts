import { css, html, type TemplateResult } from "lit";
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

export const vacancyStyles = css`
  .vacancy { display: grid; grid-template-columns: minmax(0, 28em); gap: 0.75em; place-content: center; padding: 1em; border: 1px dashed var(--outline); border-radius: 10px; }
  .vacancy > .note { font-size: 0.9375em; text-align: center; }
`;

/** Keeps the room of a picture that is not there, so that the controls under it stay still. */
export const vacancy = (height: number, content: unknown): TemplateResult =>
  html`<div class="vacancy" style="min-height:${height}px">${content}</div>`;
