import type { Locale } from "../../../content/locale.ts";
import type { Table } from "../../../engine/types.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { DEFAULT_STEPS } from "../../trained/table.ts";
import type { Comparison, Fact } from "../comparison.ts";
import { type ComparisonExperiment, comparing, presetEntrant } from "../comparison.ts";
import type { Verdict } from "../experiment.ts";
import type { Outcome } from "../outcomes.ts";
import { accuracyOf, duel, stepsOf } from "../outcomes.ts";
import { seedsOf } from "../run-settings.ts";
import type { Values } from "./settings.ts";

const RIVALS = ["sinusoidal", "learned", "rope"] as const;

/** The student's encoding first, and then its rivals. */
function planOf(appearance: Appearance, values: Values, table?: Table): Comparison {
  const { formula, dimensions: width, task } = values;
  const own = presetEntrant(appearance, table ? "table" : "formula");
  const heads =
    [defaults.experiment.heads, 2].find((count) => width % count === 0 && width > count) ?? 1;
  return {
    entrants: [
      { ...own, options: { ...own.options, ...(table ? { table } : { formula }) } },
      ...RIVALS.map((scheme) => presetEntrant(appearance, scheme)),
    ],
    seeds: seedsOf(values),
    steps: DEFAULT_STEPS,
    shared: { task, width, heads, length: defaults.experiment.length },
  };
}

function verdictOf(locale: Locale, outcomes: Outcome[]): Verdict {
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

/** A table that the student has opened takes the place of the formula. */
export function experimentOf(
  appearance: Appearance,
  values: Values,
  table?: Table,
): ComparisonExperiment {
  const { locale } = appearance;
  const { invent: text, lab } = locale.text;
  const task = lab.tasks[values.task];
  const judge = (outcomes: Outcome[]) => verdictOf(locale, outcomes);
  const facts: Fact[] = [
    [text.formula, values.formula],
    [lab.task, task],
  ];
  return {
    ...comparing(locale, planOf(appearance, values, table), judge, facts),
    asked: { ...text.challenge, brief: locale.fill(text.challenge.brief, { task }) },
  };
}
