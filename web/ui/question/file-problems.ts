import { html, nothing } from "lit";
import type { Locale } from "../../content/locale.ts";
import type { QuestionProblem } from "../../formats/questions/read.ts";

const LISTED = 20;

export function fileProblems(locale: Locale, problems: readonly QuestionProblem[]): unknown {
  if (problems.length === 0) return nothing;
  const { causes, atLine, andMore } = locale.text.questionFiles;
  return html`<div class="notice" role="alert"><ul class="plain">
    ${problems.slice(0, LISTED).map(({ line, code }) => html`<li>${locale.fill(atLine, { line })} ${causes[code]}</li>`)}
    ${problems.length > LISTED ? html`<li>${locale.fill(andMore, { count: problems.length - LISTED })}</li>` : nothing}
  </ul></div>`;
}
