import { css, html, type TemplateResult } from "lit";

export const vacancyStyles = css`
  .vacancy { display: grid; grid-template-columns: minmax(0, 28em); gap: 0.75em; place-content: center; padding: 1em; border: 1px dashed var(--outline); border-radius: 10px; }
  .vacancy > .note { font-size: 0.9375em; text-align: center; }
`;

/** Keeps the room of a picture that is not there, so that the controls under it stay still. */
export const vacancy = (height: number, content: unknown): TemplateResult =>
  html`<div class="vacancy" style="min-height:${height}px">${content}</div>`;
