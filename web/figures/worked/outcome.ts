import { css, html, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import type { Column } from "./steps.ts";

export const outcomeStyles = css`
  .outcome { max-width: 32em; font-size: 0.9375em; }
  @media (max-width: 420px) { .outcome { font-size: 0.8125em; } }
  .outcome tbody th { color: var(--muted); white-space: nowrap; }
  .outcome :is(td, thead th:not(:first-child)) { padding-inline: 0.25em; text-align: right; }
  .outcome td { font-weight: 600; }
`;

/** Where the steps lead: a row for each dimension. The takeaway points at the first slipped value. */
export function drawOutcome(locale: Locale, shown: Column[], right: Column[]): TemplateResult {
  const { concepts } = locale.text.common;
  const print = (value = 0) => locale.fixed(value, 5);
  const slipped = shown.map(({ value }, at) => print(value) !== print(right[at]?.value));
  const subject = Math.max(0, slipped.indexOf(true));
  const row = ({ embedding, value, shownSum }: Column, at: number) => html`<tr>
    <th scope="row">${locale.fill(locale.text.worked.row, { column: at })}</th>
    <td class="meaning" data-mark="${at} embedding">${locale.fixed(embedding)}</td>
    <td class=${slipped[at] ? "slipped" : "position"} data-mark="${at} value" ?data-subject=${at === subject}>${print(value)}</td>
    <td class=${slipped[at] ? "slipped" : "sum"} data-mark="${at} sum">${print(shownSum)}</td>
  </tr>`;
  return html`<table class="outcome">
    <thead><tr><td></td>${[concepts.meaning, `+\u00a0${concepts.position}`, `=\u00a0${concepts.sum}`].map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>${shown.map(row)}</tbody>
  </table>`;
}
