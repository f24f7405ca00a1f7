import type { Locale } from "../../../content/locale.ts";
import type { Verdict } from "../race/prediction.ts";
import type { Hand } from "./hands.ts";
import { MOST_TIMES, TRAINED_LENGTH, TUNING_STEPS } from "./job.ts";

const HOLDS = 0.9;
/** A model that ignores order scores up to this. */
const GUESSING = 0.25;

/** `accuracies` are those with no scaling, at each multiple of the trained length. */
export function verdictOf(locale: Locale, accuracies: number[]): Verdict {
  const text = locale.text.stretch.verdicts;
  const last = accuracies.at(-1) ?? 0;
  const borneOut = last >= HOLDS ? "a" : last > GUESSING ? "b" : "c";
  const numbers = locale.fill(text.numbers, {
    twice: locale.percent(accuracies[1] ?? 0),
    double: 2 * TRAINED_LENGTH,
    last: locale.percent(last),
    longest: MOST_TIMES * TRAINED_LENGTH,
  });
  return { borneOut, sentences: [text[borneOut], numbers] };
}

interface Measured {
  length: number;
  accuracy: number;
  tuned?: number;
  hands: Hand[];
  unscaled: Hand[];
}

export function captionOf(
  locale: Locale,
  { length, accuracy, tuned, hands, unscaled }: Measured,
): string {
  const text = locale.text.stretch.captions;
  const [step = 0, before = 0] = [hands[0]?.step, unscaled[0]?.step];
  const count = hands.filter(({ isLost }) => isLost).length;
  return locale.sentences(
    [
      tuned === undefined ? text.score : text.tunedScore,
      locale.fill(text.lost, { count }),
      step < before && text.squeezed,
    ],
    {
      length,
      accuracy: locale.percent(accuracy),
      tuned: locale.percent(tuned ?? 0),
      steps: TUNING_STEPS,
      step: locale.number(step, 2),
      before: locale.number(before, 2),
    },
  );
}
