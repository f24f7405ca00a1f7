import type { Locale } from "../../../content/locale.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { Experiment, Verdict } from "../experiment.ts";
import type { Stretched } from "./job.ts";
import { MOST_TIMES, TRAINED_LENGTH } from "./job.ts";
import type { Values } from "./settings.ts";

const HOLDS = 0.9;
/** A model that ignores order scores up to this. */
const GUESSING = 0.25;

/** `accuracies` are those with no scaling, at each multiple of the trained length. */
function verdictOf(locale: Locale, accuracies: number[]): Verdict {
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

/** One model is trained, and then scored at every length and scaling. Only the seed changes the run. */
export const experimentOf = (
  { locale }: Appearance,
  { seed }: Values,
): Experiment<"stretchRun", Stretched | undefined> => ({
  plans: [{ seed }],
  seeds: [seed],
  asked: locale.text.stretch.asked,
  resultsOf: (_engine, [run]) => run,
  verdictOf: (run) => run && verdictOf(locale, run.accuracies.none),
});
