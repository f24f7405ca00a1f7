import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { button } from "../../../ui/controls/buttons.ts";
import type { Drawing } from "../../../ui/elements/figure.ts";
import { practiceQuestion } from "../practice-questions.ts";
import { type Asking, ask } from "../question/question.ts";
import { QUESTION_LISTS } from "../question-lists.ts";

/** One round of the endless practice, and the tally so far. */
export function drawPractice(
  asking: Omit<Asking, "question" | "next">,
  round: number,
  goTo: (round: number) => void,
): Drawing {
  const { engine, appearance, seed, progress } = asking;
  const text = appearance.locale.text.practice;
  const firsts = [...progress.values()].flatMap(({ first }) => first ?? []);
  return {
    body: ask({
      ...asking,
      question: practiceQuestion(engine, appearance.locale, seed, round),
      next: { label: text.next, go: () => goTo((round % limits.seed.max) + 1) },
    }),
    caption: appearance.locale.fill(text.tally, {
      right: firsts.filter(Boolean).length,
      answered: firsts.length,
    }),
  };
}

/** What the summary offers next. Without `askAll`, the list of questions cannot be extended. */
export function morePractice(
  locale: Locale,
  practise: () => void,
  askAll?: () => void,
): TemplateResult {
  const text = locale.text.quiz;
  const count = QUESTION_LISTS.standard.length - QUESTION_LISTS.core.length;
  return html`<div class="stack tight further"><p class="subtitle">${text.morePractice}</p><div class="buttons">
    ${askAll ? button(locale.fill(text.moreQuestions, { count }), askAll) : nothing}
    ${button(text.modes.practice, practise)}
  </div></div>`;
}
