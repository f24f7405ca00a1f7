import { css, html, nothing, type TemplateResult } from "lit";
import type { Verdict } from "../../engine/diagnosis.ts";
import type { Report } from "./diagnosis-report.ts";

export const reportStyles = css`
  .caption > span { display: block; }
  .caption > span + span { margin-top: 0.25em; font-weight: 400; }
  .headline { font-size: 1.2em; font-weight: 700; line-height: 1.25; }
  .headline.correct, .met { color: var(--good); }
  .headline.mistake, .unmet { color: var(--bad); }
  .formula { font-family: ui-monospace, monospace; font-size: 0.875em; }
`;

/** The takeaway: whether the table is right and, if not, why. */
export function verdictOf(
  { headline, findings, holds, remarks, choices }: Report,
  verdict: Verdict,
): TemplateResult {
  return html`<span class="headline ${verdict}">${headline}</span>
    ${findings.map(({ name, advice }) => html`<span><b>${name}${choices ? ":" : "."}</b> ${advice} </span>`)}
    ${holds.map(({ isMet, text }) => html`<span><b class=${isMet ? "met" : "unmet"} aria-hidden="true">${isMet ? "✓" : "✗"}</b> ${text} </span>`)}
    ${remarks.length > 0 ? html`<span class="note">${remarks.join(" ")}</span>` : nothing}`;
}
