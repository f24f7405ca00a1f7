import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import type { Progress } from "../../quiz/progress.ts";
import type { Question } from "../../quiz/questions.ts";
import { resultOf, scoreOf } from "../../quiz/score.ts";
import { button } from "../../ui/controls/buttons.ts";

interface Summary {
  locale: Locale;
  questions: Question[];
  progress: Progress;
  pass: number;
  retry(missed: Question[]): void;
  /** Where the quiz sits in the lesson, a way to a chapter. */
  review?(chapter: string): void;
}

function byChapter({ locale, questions, progress, review }: Summary): unknown {
  const text = locale.text.quiz;
  const rows = locale.content.chapters.flatMap(({ id, title }) => {
    const { total, answered, right } = scoreOf(
      questions.filter(({ chapter }) => chapter === id),
      progress,
    );
    if (total === 0) return [];
    const advice = review
      ? html`<button type="button" class="link" aria-label="${text.review}: ${title}" @click=${() => review(id)}>${text.review}</button>`
      : html`<b>${text.review}</b>`;
    return [
      html`<tr><th scope="row">${title}</th><td>${right}/${total}</td><td>${right < answered ? advice : answered < total ? text.unfinished : "✓"}</td></tr>`,
    ];
  });
  if (rows.length === 0) return nothing;
  return html`<table class="chapters"><thead><tr>${text.summaryColumns.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;
}

export function summary(options: Summary): TemplateResult {
  const { locale, questions, progress, retry } = options;
  const text = locale.text.quiz;
  const { right, total, answered, selfChecked, missed } = scoreOf(questions, progress);
  const { isComplete, passed } = resultOf(questions, progress, options.pass);
  return html`<div class="card stack tight">
    <p class="score" tabindex="-1">${locale.fill(text.score, { right, total })}</p>
    ${isComplete && total > 0 ? html`<p class="mark">${locale.fill(passed ? text.passed : text.failed, { pass: options.pass })}</p>` : nothing}
    <p>${text.scoreRule} ${answered < total ? locale.fill(text.unanswered, { count: total - answered }) : nothing}</p>
    ${selfChecked.points > 0 ? html`<p class="self-checked">${locale.fill(text.selfChecked, selfChecked)}</p>` : nothing}
    ${missed.length > 0 ? html`<div class="buttons">${button(locale.fill(text.retryMissed, { count: missed.length }), () => retry(missed), "primary")}</div>` : nothing}
    ${byChapter(options)}
  </div>`;
}
