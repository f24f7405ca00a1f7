import { css, html, nothing, type TemplateResult } from "lit";
import { type Report, reportOf } from "../../content/diagnosis-report.ts";
import type { Locale } from "../../content/locale.ts";
import type { Diagnosis } from "../../engine/tools.ts";

export const reportStyles = css`
  .caption > span { display: block; }
  .caption > span + span { margin-top: 0.25em; font-weight: 400; }
  .headline { font-size: 1.2em; font-weight: 700; line-height: 1.25; }
  .headline.correct { color: var(--good); }
  .headline.mistake { color: var(--bad); }
  .formula { font-family: ui-monospace, monospace; font-size: 0.875em; }
`;

/** The takeaway: whether the table is right and, if not, why. */
export function verdictOf(locale: Locale, diagnosis: Diagnosis): TemplateResult {
  const { headline, findings, remarks } = reportOf(locale, diagnosis);
  return html`<span class="headline ${diagnosis.verdict}">${headline}</span>
    ${findings.map(({ name, advice }) => html`<span><b>${name}.</b> ${advice} </span>`)}
    ${remarks.length > 0 ? html`<span class="note">${remarks.join(" ")}</span>` : nothing}`;
}

export function drawFormulas(
  { text: { checker: text } }: Locale,
  { theirs, papers }: NonNullable<Report["formulas"]>,
): TemplateResult {
  const formula = (label: string, content: string) =>
    html`<div><p class="label">${label}</p><p class="formula">${content}</p></div>`;
  return html`<div class="columns">${formula(text.yours, theirs)} ${formula(text.papers, papers)}</div>
    <p class="note">${text.letters}</p>`;
}
