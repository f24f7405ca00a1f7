import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import type { LabTask, Scheme } from "../../../engine/types.ts";
import { problemOf } from "../../../engine/wasm/errors.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { DEFAULT_STEPS } from "../../trained/table.ts";
import type { Comparison } from "../comparison.ts";
import { type ComparisonExperiment, comparing, presetEntrant } from "../comparison.ts";
import type { Outcome } from "../outcomes.ts";
import { seedsOf } from "../run-settings.ts";
import { listOf } from "./entrant-list.ts";
import { entrantsOf, resolveAll } from "./entrants.ts";
import { engineOptionsOf, type OptionName, options } from "./options.ts";
import type english from "./text/samples.en.ts";
import type { Guided, Values } from "./values.ts";
import { verdictOf } from "./verdicts.ts";
import { factsOf } from "./wording.ts";

const files = import.meta.glob<typeof english>("./text/samples.*.ts", {
  eager: true,
  import: "default",
});

/** A run keeps the language that it began in, so the lab holds the sample texts of them all. */
const samplesIn = (language: string): typeof english | undefined =>
  files[`./text/samples.${language}.ts`];

export interface LabPlan extends Comparison {
  shared: Comparison["shared"] & { task: LabTask; width: number; heads: number; layers: number };
  /** Which text the task `text` reads. */
  sample?: Values["sample"];
  /** That of a built-in text. */
  language?: string;
}

type Guidance = Pick<Comparison, "judgedBy"> & { task: LabTask; schemes: Scheme[]; steps?: number };

const GUIDED: Record<Guided, Guidance> = {
  record: { task: "form", schemes: ["sinusoidal", "learned"], judgedBy: "speed" },
  longer: { task: "previous", schemes: ["sinusoidal", "learned", "rope"], judgedBy: "unseen" },
  layout: { task: "form", schemes: ["sinusoidal", "learned", "random"], judgedBy: "speed" },
  positions: {
    task: "previous",
    schemes: ["none", "sinusoidal", "learned", "lstm"],
    judgedBy: "accuracy",
    // All that can learn this have learned it by step 150.
    steps: 300,
  },
};

/** What the models of a run have in common, unless an entrant says otherwise. */
export function sharedOf(values: Values): LabPlan["shared"] {
  const { length, width, heads, layers } = defaults.experiment;
  const usual = { length, width, heads, layers };
  if (values.question !== "free") return { ...usual, task: GUIDED[values.question].task };
  const { task, sample } = values;
  const corpus = sample === "own" ? values.text : samplesIn(values.language)?.[sample];
  return { ...usual, ...engineOptionsOf(values), task, text: task === "text" ? corpus : undefined };
}

/** A guided question takes only its seeds from the settings. */
export function planOf(appearance: Appearance, values: Values): LabPlan {
  const common = { seeds: seedsOf(values), shared: sharedOf(values) };
  if (values.question !== "free") {
    const { schemes, judgedBy, steps = DEFAULT_STEPS } = GUIDED[values.question];
    return {
      ...common,
      steps,
      judgedBy,
      entrants: schemes.map((scheme) => presetEntrant(appearance, scheme)),
    };
  }
  return {
    ...common,
    steps: values.steps,
    entrants: entrantsOf(appearance, resolveAll(values, appearance.locale.text), values),
    sample: values.task === "text" ? values.sample : undefined,
    language: values.task === "text" && values.sample !== "own" ? values.language : undefined,
  };
}

/** Why free play's entrants cannot run: each reason once, after the names of those that it stops. */
export function refusalsOf(engine: Engine, locale: Locale, plan: LabPlan, lab: Values): string[] {
  if (lab.question !== "free") return [];
  const { text } = locale;
  const { problem, found } = listOf(lab);
  if (problem)
    return [`${text.lab.entrants}: ${found ? `“${found}”. ` : ""}${locale.explain(problem)}`];
  const resolved = resolveAll(lab, text);
  const stopped = new Map<string, string[]>();
  for (const [at, entrant] of plan.entrants.entries()) {
    const reasons = [...(resolved[at]?.problems ?? [])].map(([name, problem]) => {
      const isKnown = Object.hasOwn(options, name);
      return `${isKnown ? options[name as OptionName].label(text) : `“${name}”`}. ${locale.explain(problem)}`;
    });
    try {
      if (reasons.length === 0) engine.experimentBytes({ ...plan.shared, ...entrant.options });
    } catch (error) {
      reasons.push(locale.explain(problemOf(error)));
    }
    for (const reason of reasons)
      stopped.set(reason, [...(stopped.get(reason) ?? []), entrant.label]);
  }
  return [...stopped].map(([reason, names]) => `${locale.list(names)}: ${reason}`);
}

export function experimentOf(
  appearance: Appearance,
  values: Values,
): ComparisonExperiment<LabPlan> {
  const { locale } = appearance;
  const { question } = values;
  const plan = planOf(appearance, values);
  const judge = (outcomes: Outcome[]) => verdictOf(locale, question, plan, outcomes);
  return {
    ...comparing(locale, plan, judge),
    question,
    asked: question === "free" ? undefined : locale.text.lab.guided[question],
    refusals: (engine) => refusalsOf(engine, locale, plan, values),
    // The lab also gives a verdict when some entrants have diverged.
    verdictOf: judge,
    facts: () => factsOf(locale, plan),
  };
}
