import type { LabTask, Scheme } from "../../../engine/types.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import type { Look } from "../../../ui/elements/element.ts";
import { DEFAULT_STEPS } from "../../trained/table.ts";
import type { Comparison } from "../comparison.ts";
import { presetEntrant } from "../entrants.ts";
import { seedsOf } from "../race/prediction.ts";
import { entrantsOf, resolveAll } from "./entrants.ts";
import { engineOptionsOf } from "./options.ts";
import { samplesIn } from "./samples.ts";
import type { Guided, Values } from "./values.ts";

export interface LabPlan extends Comparison {
  shared: Comparison["shared"] & { task: LabTask; width: number; heads: number; layers: number };
  /** Which text the task `text` reads. */
  sample?: Values["sample"];
  /** That of a built-in text. */
  language?: string;
}

const GUIDED: Record<Guided, { task: LabTask; schemes: Scheme[]; steps?: number }> = {
  // Four models, and all that can learn this have learned it by step 150.
  positions: { task: "previous", schemes: ["none", "sinusoidal", "learned", "lstm"], steps: 300 },
  layout: { task: "form", schemes: ["sinusoidal", "learned", "random"] },
  longer: { task: "previous", schemes: ["sinusoidal", "learned", "rope"] },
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
export function planOf(look: Look, values: Values): LabPlan {
  const common = { seeds: seedsOf(values), shared: sharedOf(values) };
  if (values.question !== "free") {
    const { schemes, steps = DEFAULT_STEPS } = GUIDED[values.question];
    return { ...common, steps, entrants: schemes.map((scheme) => presetEntrant(look, scheme)) };
  }
  return {
    ...common,
    steps: values.steps,
    entrants: entrantsOf(look, resolveAll(values, look.locale.text), values),
    sample: values.task === "text" ? values.sample : undefined,
    language: values.task === "text" && values.sample !== "own" ? values.language : undefined,
  };
}
