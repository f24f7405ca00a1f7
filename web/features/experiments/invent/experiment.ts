import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { readRows, sourceOf, zeros } from "../../../engine/tables.ts";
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
    judgedBy: "speed",
    shared: { task, width, heads, length: defaults.experiment.length },
  };
}

/** A position's vector that is this many times as long as a digit's drowns it, and the other way round. */
const DROWNS = 3;

/** What most likely held an encoding back, from the rows that it raced with. */
export function flawOf(engine: Engine, rows: Table): "large" | "shared" | "small" | "alike" {
  const origin = zeros(1, rows.columns);
  const lengths = engine.compareRows({ first: rows, second: origin, measure: "distance" }).values;
  // Embeddings start with variance 1.
  const ratio = Math.max(...lengths) / rows.columns ** 0.5;
  if (ratio > DROWNS) return "large";
  if (!engine.scorecardOfTable(rows).unique.holds) return "shared";
  return ratio < 1 / DROWNS ? "small" : "alike";
}

export function verdictOf(
  locale: Locale,
  outcomes: Outcome[],
  flaw: ReturnType<typeof flawOf>,
): Verdict {
  const text = locale.text.invent.verdicts;
  const [own, sinusoidal, learned] = outcomes as [Outcome, Outcome, Outcome];
  const pace = (outcome: Outcome) =>
    stepsOf(outcome) < Infinity
      ? locale.fill(text.solved, { steps: stepsOf(outcome) })
      : locale.fill(text.unsolved, { accuracy: locale.percent(accuracyOf(outcome)) });
  const numbers = locale.fill(text.numbers, { own: pace(own), sinusoidal: pace(sinusoidal) });
  if (Math.min(stepsOf(own), stepsOf(sinusoidal)) === Infinity)
    return { sentences: [text.neither, numbers, text.hints[flaw]] };
  const borneOut = duel(own, sinusoidal);
  const next =
    borneOut !== "a"
      ? text.hints[flaw]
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
  const plan = planOf(appearance, values, table);
  const judge = (outcomes: Outcome[], engine: Engine) => {
    const { formula, dimensions } = values;
    const positions = plan.shared.length;
    const rows = table
      ? readRows(sourceOf(table), 0, positions)
      : engine.table({ scheme: "formula", formula, dimensions, positions });
    return verdictOf(locale, outcomes, flawOf(engine, rows));
  };
  const facts: Fact[] = [
    [text.formula, values.formula],
    [lab.task, task],
  ];
  return {
    ...comparing(locale, plan, judge, facts),
    asked: text.challenge,
  };
}
