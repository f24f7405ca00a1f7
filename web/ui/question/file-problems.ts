import { html, nothing } from "lit";
import type { Locale } from "../../content/locale.ts";
import { wordQuestionProblem } from "../../content/question-problems.ts";
import type { QuestionProblem } from "../../formats/questions/entry.ts";

const LISTED = 100;

export function fileProblems(
  locale: Locale,
  problems: readonly QuestionProblem[],
  heading = "",
): unknown {
  if (problems.length === 0) return nothing;
  const { atLine, andMore } = locale.text.questionFiles;
  return html`<div class="notice" role="alert">${heading ? html`<p><b>${heading}</b></p>` : nothing}<ul class="plain">
    ${problems.slice(0, LISTED).map((problem) => html`<li>${locale.fill(atLine, { line: problem.line })} ${wordQuestionProblem(locale.text.questionFiles, problem)}</li>`)}
    ${problems.length > LISTED ? html`<li>${locale.fill(andMore, { count: problems.length - LISTED })}</li>` : nothing}
  </ul></div>`;
}
