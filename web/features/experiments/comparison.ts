import type { Locale } from "../../content/locale.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Architecture, ExperimentOptions, Scheme } from "../../engine/types.ts";
import { EngineError } from "../../engine/wasm/errors.ts";
import { defaults, limits, presets } from "../../engine/wasm/generated/catalog.ts";
import type { Appearance } from "../../ui/elements/element.ts";
import type { Fact } from "../../ui/export/spec.ts";
import { schemeSeries } from "../../ui/styles/schemes.ts";
import type { Experiment, RunResult, Verdict } from "./experiment.ts";
import type { EntrantPlan } from "./job.ts";
import { type Outcome, outcomesOf } from "./outcomes.ts";

/** One model in a comparison. Two entrants may share a scheme, and differ in any other option. */
export interface Entrant {
  /** Unique within its comparison. */
  id: string;
  label: string;
  colour: string;
  /** So that colour is never alone. */
  dash: readonly number[];
  /** Its architecture and its positions, and whatever else sets it apart. */
  options: Partial<ExperimentOptions> &
    Required<Pick<ExperimentOptions, "scheme" | "architecture">>;
  reportsTable?: boolean;
}

/** The entrant that a scheme's name stands for. A variant is a copy with another id and options. */
export function presetEntrant(appearance: Appearance, scheme: Scheme): Entrant {
  const preset: { options: unknown; architecture?: Architecture } = presets[scheme];
  return {
    id: scheme,
    ...schemeSeries(appearance, scheme),
    options: { scheme, architecture: preset.architecture ?? defaults.experiment.architecture },
    reportsTable: scheme === "learned",
  };
}

/** Entrants that train on the same examples. */
export interface Comparison {
  entrants: readonly Entrant[];
  seeds: readonly number[];
  steps: number;
  shared: Omit<ExperimentOptions, "scheme" | "seed"> & { length: number };
  /**
   * What its question is about, which picks its chart and scores: the steps to 95%, the final
   * accuracy, that on positions which training never reached, or how well position can be read from
   * each layer. Free play has no one question.
   */
  judgedBy?: "speed" | "accuracy" | "unseen" | "probe";
}

/** A job for each entrant and seed, in that order. Labels and colours are left out. */
export const jobsOf = ({ entrants, seeds, steps, shared, judgedBy }: Comparison): EntrantPlan[] =>
  entrants.flatMap(({ options, reportsTable }) =>
    seeds.map((seed, index) => ({
      options: { ...shared, ...options, seed },
      steps,
      reportsTable: reportsTable && index === 0,
      ...(judgedBy === "probe" && { reportsProbe: true }),
    })),
  );

/** Throws if the engine refuses one of these models, or if together they need too much memory. */
export function checkPlans(engine: Engine, plans: readonly EntrantPlan[]): void {
  const bytes = plans.reduce((sum, { options }) => sum + engine.experimentBytes(options), 0);
  if (bytes > limits.megabytes.max * 2 ** 20)
    throw new EngineError({ code: "too_much_memory", range: limits.megabytes });
}

export type { Fact };

/** A run's settings in words: those on which all entrants agree, and for each entrant the others. */
export interface Facts {
  common: Fact[];
  own: Fact[][];
}

export const runFacts = (locale: Locale, { steps, seeds }: Comparison): Fact[] => [
  [locale.text.lab.steps, locale.number(steps)],
  [locale.text.common.seed, locale.list(seeds.map(String))],
];

/** All that a saved picture says of a run, starting with its task. */
export function pictureFacts(locale: Locale, plan: Comparison, { common, own }: Facts): Fact[] {
  const text = locale.text.lab;
  const { task = defaults.experiment.task, length } = plan.shared;
  const tasks: Record<string, string> = text.tasks;
  const named: Fact[] = [
    [text.task, tasks[task] ?? locale.text.grid.title],
    [text.length, locale.number(length)],
  ];
  const apart = own.flatMap((facts, at): Fact[] =>
    facts.length > 0
      ? [[plan.entrants[at]?.label ?? "", facts.map((fact) => fact.join(" ")).join(", ")]]
      : [],
  );
  return [...new Map([...named, ...common]), ...apart];
}

/** An experiment that compares entrants. All but `stretch` are of this kind. */
export interface ComparisonExperiment<Plan extends Comparison = Comparison>
  extends Experiment<"entrantRun", Outcome[]> {
  comparison: Plan;
  /** What a report says of its settings. */
  facts(): Facts;
}

export type ComparisonResult = RunResult<"entrantRun", Outcome[]>;

/** The experiment that runs this comparison. `judge` is asked only if no entrant has diverged. */
export function comparing<Plan extends Comparison>(
  locale: Locale,
  comparison: Plan,
  judge: (outcomes: Outcome[], engine: Engine) => Verdict,
  ownFacts: Fact[] = [],
): ComparisonExperiment<Plan> {
  const plans = jobsOf(comparison);
  return {
    comparison,
    plans,
    seeds: comparison.seeds,
    check: (engine) => checkPlans(engine, plans),
    resultsOf: (engine, snapshots) => outcomesOf(engine.spread, comparison, snapshots),
    verdictOf: (outcomes, engine) =>
      outcomes.every(({ divergedAt }) => divergedAt === undefined)
        ? judge(outcomes, engine)
        : undefined,
    facts: () => ({ common: [...ownFacts, ...runFacts(locale, comparison)], own: [] }),
  };
}
