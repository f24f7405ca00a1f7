import type { Locale } from "../../../content/locale.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { Experiment, Verdict } from "../experiment.ts";
import type { Scaling, Stretched } from "./job.ts";
import { MOST_TIMES, TRAINED_LENGTH } from "./job.ts";
import type { Values } from "./settings.ts";

const HOLDS = 0.9;
/** A model that ignores order scores up to this. */
const GUESSING = 0.25;

export type Method = Scaling | "alibi";

export interface Scored {
  /** At 1, 2, 3… times the trained length. */
  accuracies: Record<Method, number[]>;
  /** RoPE's, once it is trained and scored. */
  weights?: Stretched["weights"];
}

function verdictOf(locale: Locale, { accuracies }: Scored): Verdict {
  const text = locale.text.stretch.verdicts;
  const atLongest = (method: Method) => accuracies[method].at(-1) ?? 0;
  const last = atLongest("none");
  const borneOut = last >= HOLDS ? "a" : last > GUESSING ? "b" : "c";
  const [best = "yarn"] = (["linear", "ntk", "yarn"] as const).toSorted(
    (a, b) => atLongest(b) - atLongest(a),
  );
  const numbers = locale.fill(text.numbers, {
    longest: MOST_TIMES * TRAINED_LENGTH,
    last: locale.percent(last),
    best: locale.text.stretch.scalings[best],
    repaired: locale.percent(atLongest(best)),
    alibi: locale.percent(atLongest("alibi")),
  });
  return { borneOut, sentences: [text[borneOut], numbers] };
}

const NOT_SCORED = { none: [], linear: [], ntk: [], yarn: [] };

/** RoPE and ALiBi are trained once, and scored at every length. Only the seed changes the run. */
export const experimentOf = (
  { locale }: Appearance,
  { seed }: Values,
): Experiment<"stretchRun", Scored> => ({
  plans: [
    { seed, scheme: "rope" },
    { seed, scheme: "alibi" },
  ],
  seeds: [seed],
  asked: locale.text.stretch.asked,
  resultsOf: (_engine, [rope, alibi]) => ({
    accuracies: { ...(rope?.accuracies ?? NOT_SCORED), alibi: alibi?.accuracies.none ?? [] },
    weights: rope?.weights,
  }),
  verdictOf: (results) => verdictOf(locale, results),
});
