import type { Locale } from "../../../content/locale.ts";
import type { Table } from "../../../engine/types.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import type { Look } from "../../../ui/elements/element.ts";
import { DEFAULT_STEPS } from "../../trained/table.ts";
import type { Comparison } from "../comparison.ts";
import { presetEntrant } from "../entrants.ts";
import type { Outcome } from "../outcomes.ts";
import { seedsOf, type Verdict } from "../race/prediction.ts";
import { accuracyOf, duel, stepsOf } from "../race/standings.ts";
import type { Values } from "./settings.ts";

const RIVALS = ["sinusoidal", "learned", "rope"] as const;

/** The student's encoding first, and then its rivals. */
export function planOf(look: Look, values: Values, table?: Table): Comparison {
  const { formula, dimensions: width, task } = values;
  const own = presetEntrant(look, table ? "table" : "formula");
  const heads =
    [defaults.experiment.heads, 2].find((count) => width % count === 0 && width > count) ?? 1;
  return {
    entrants: [
      { ...own, options: { ...own.options, ...(table ? { table } : { formula }) } },
      ...RIVALS.map((scheme) => presetEntrant(look, scheme)),
    ],
    seeds: seedsOf(values),
    steps: DEFAULT_STEPS,
    shared: { task, width, heads, length: defaults.experiment.length },
  };
}

export function verdictOf(locale: Locale, outcomes: Outcome[]): Verdict {
  const text = locale.text.invent.verdicts;
  const [own, sinusoidal, learned] = outcomes as [Outcome, Outcome, Outcome];
  const borneOut = duel(own, sinusoidal);
  const pace = (outcome: Outcome) =>
    stepsOf(outcome) < Infinity
      ? locale.fill(text.solved, { steps: stepsOf(outcome) })
      : locale.fill(text.unsolved, { accuracy: locale.percent(accuracyOf(outcome)) });
  const numbers = locale.fill(text.numbers, { own: pace(own), sinusoidal: pace(sinusoidal) });
  const next =
    borneOut !== "a"
      ? text.hint
      : duel(own, learned) === "b"
        ? text.learnedAhead
        : text.learnedMatched;
  return { borneOut, sentences: [text[borneOut], numbers, next] };
}
