import { limits } from "../../../engine/wasm/generated/catalog.ts";
import type { Drawing } from "../../../ui/elements/figure.ts";
import { practiceQuestion } from "../practice-questions.ts";
import { type Asking, ask } from "../question/question.ts";

/** One round of the endless practice, and the tally so far. */
export function drawPractice(
  asking: Omit<Asking, "question" | "next">,
  round: number,
  goTo: (round: number) => void,
): Drawing {
  const { engine, look, seed, progress } = asking;
  const text = look.locale.text.practice;
  const firsts = [...progress.values()].flatMap(({ first }) => first ?? []);
  return {
    body: ask({
      ...asking,
      question: practiceQuestion(engine, look.locale, seed, round),
      next: { label: text.next, go: () => goTo((round % limits.seed.max) + 1) },
    }),
    caption: look.locale.fill(text.tally, {
      right: firsts.filter(Boolean).length,
      answered: firsts.length,
    }),
  };
}
