import type { Locale } from "../../../content/locale.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { Comparison } from "../comparison.ts";
import { type ComparisonExperiment, comparing, presetEntrant } from "../comparison.ts";
import type { Verdict } from "../experiment.ts";
import type { Outcome } from "../outcomes.ts";
import { finderOf } from "../outcomes.ts";
import { seedsOf } from "../run-settings.ts";
import { BASE, PATCHES, SIDE, type Values } from "./settings.ts";

const ON_A_LINE = ["learned", "sinusoidal", "rope"] as const;
const ON_A_GRID = ["sinusoidal2d", "rope2d"] as const;
export const LARGER_SIDE = 7;
const CARRIES_OVER = 0.5;

const planOf = (appearance: Appearance, values: Values): Comparison => ({
  entrants: (["none", ...ON_A_LINE, ...ON_A_GRID] as const).map((scheme) => ({
    ...presetEntrant(appearance, scheme),
    reportsTable: false,
  })),
  seeds: seedsOf(values),
  steps: 300,
  judgedBy: "accuracy",
  shared: { task: "above", length: PATCHES, base: BASE },
});

/** The accuracy on a larger grid than it was trained on. */
export const onLarger = ({ byLength }: Outcome): number | undefined =>
  byLength.find(({ length }) => length === LARGER_SIDE * LARGER_SIDE)?.accuracy.median;

function verdictOf(locale: Locale, outcomes: Outcome[]): Verdict {
  const text = locale.text.grid.verdicts;
  const best = (schemes: readonly string[]) =>
    Math.max(...schemes.map((scheme) => onLarger(finderOf(outcomes)(scheme)) ?? 0));
  const [line, grid] = [best(ON_A_LINE), best(ON_A_GRID)];
  const borneOut = line >= CARRIES_OVER ? "a" : grid >= CARRIES_OVER ? "b" : "c";
  const facts = {
    side: LARGER_SIDE,
    trained: SIDE,
    line: locale.percent(line),
    grid: locale.percent(grid),
  };
  const sentences = [text[borneOut], text.numbers, ...(borneOut === "a" ? [] : [text.reason])];
  return { borneOut, sentences: sentences.map((sentence) => locale.fill(sentence, facts)) };
}

export const experimentOf = (appearance: Appearance, values: Values): ComparisonExperiment => ({
  ...comparing(appearance.locale, planOf(appearance, values), (outcomes) =>
    verdictOf(appearance.locale, outcomes),
  ),
  asked: appearance.locale.text.grid.asked,
});
