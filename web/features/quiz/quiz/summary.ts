import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { button } from "../../../ui/controls/buttons.ts";
import type { Stage } from "../feedback.ts";
import { answerTo, type Progress } from "../progress.ts";
import type { Question } from "../questions.ts";
import { resultOf, scoreOf } from "../score.ts";
import { isAnswered } from "../work/handed-in.ts";
import type { Grading } from "../work/store.ts";

interface Summary {
  locale: Locale;
  questions: Question[];
  progress: Progress;
  pass: number;
  grading?: Grading;
  stage?: Stage;
  /** What a student should know of her hand-in, until it is marked. */
  standing: unknown;
  /** Goes to the first question that is owed. */
  resume(): void;
  handIn: unknown;
  retry(missed: Question[]): void;
  /** Whether the quiz sits in a lesson that has this chapter. */
  hasChapter(chapter: string): boolean;
  review(chapter: string): void;
}

function byChapter({ locale, questions, progress, hasChapter, review, stage }: Summary): unknown {
  const text = locale.text.quiz;
  const rows = [...locale.content.chapters, { id: "", title: text.fromTeacher }].flatMap(
    ({ id, title }) => {
      const { total, answered, right } = scoreOf(
        questions.filter(({ chapter }) => chapter === id),
        progress,
      );
      if (total === 0) return [];
      const advice = hasChapter(id)
        ? html`<button type="button" class="link" aria-label="${text.review}: ${title}" @click=${() => review(id)}>${text.review}</button>`
        : "✗";
      return [
        html`<tr><th scope="row">${title}</th><td>${right}/${total}</td><td>${right < (stage ? total : answered) ? advice : answered < total ? text.unfinished : "✓"}</td></tr>`,
      ];
    },
  );
  if (rows.length === 0 || questions.every(({ chapter }) => !chapter)) return nothing;
  return html`<table class="chapters"><thead><tr>${text.summaryColumns.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;
}

/** What is still owed, with the way to it. */
function owed({ locale, questions, progress, grading, resume }: Summary): unknown {
  const text = locale.text.quiz;
  const { total, answered, unwritten } = scoreOf(questions, progress);
  const count = total - answered + unwritten;
  if (count === 0 || grading?.recorded) return nothing;
  const isOpen = grading && !grading.closedBy;
  return html`<p>${locale.fill(text.unanswered, { count })} ${isOpen ? text.staysOpen : nothing}</p>
    <div class="buttons">${button(text.resume, resume, "primary")}</div>`;
}

/** Of a graded quiz that is not marked. It counts answers, and says nothing of how good they are. */
function unmarked({ locale, questions, progress, stage, ...rest }: Summary): TemplateResult {
  const text = locale.text.quiz;
  const answered = questions.filter((each) => isAnswered(each, answerTo(progress, each))).length;
  const total = questions.length;
  return html`<div class="stack tight">
    <p class="score" tabindex="-1">${locale.fill(text.graded.answered, { answered, total })}</p>
    ${rest.standing}
    ${stage === "open" && answered < total ? html`<div class="buttons">${button(text.resume, rest.resume, "primary")}</div>` : nothing}
    ${rest.handIn}
  </div>`;
}

export function summary(options: Summary): TemplateResult {
  const { locale, questions, progress, retry, grading, stage } = options;
  if (stage && stage !== "marked") return unmarked(options);
  const text = locale.text.quiz;
  const { points, possible, total, answered, unwritten, selfChecked, missed } = scoreOf(
    questions,
    progress,
  );
  const { isComplete, passed } = resultOf(questions, progress, options.pass);
  const isDone = answered === total && unwritten === 0;
  return html`<div class="stack tight">
    <p class="score" tabindex="-1">${total > 0 ? locale.fill(text.score, { right: points, total: possible }) : text.summary}</p>
    ${(isComplete || stage) && total > 0 ? html`<p class="mark">${locale.fill(passed ? text.passed : text.failed, { pass: options.pass })}</p>` : nothing}
    ${stage ? options.standing : [total > 0 ? html`<p>${text.scoreRule}</p>` : nothing, owed(options)]}
    ${!stage && grading?.closedBy === "handedIn" ? html`<p><b>${text.closed.handedIn}</b></p>` : nothing}
    ${selfChecked.points > 0 ? html`<p class="self-checked">${locale.fill(text.selfChecked, selfChecked)}</p>` : nothing}
    ${!stage && missed.length > 0 ? html`<div class="buttons">${button(locale.fill(text.retryMissed, { count: missed.length }), () => retry(missed), isDone ? "primary" : "")}</div>` : nothing}
    ${byChapter(options)} ${options.handIn}
  </div>`;
}
