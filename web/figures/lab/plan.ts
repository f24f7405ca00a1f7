import { samplesIn } from "../../content/samples.ts";
import type { Scheme, Task } from "../../engine/types.ts";
import type { Comparison } from "../../jobs/comparison.ts";
import { DEFAULT_STEPS } from "../../trained/table.ts";
import type { Look } from "../../ui/elements/element.ts";
import { seedsOf } from "../../ui/race/prediction.ts";
import { presetEntrant } from "../../ui/training/entrants.ts";
import { defaults } from "../../wasm/generated/catalog.ts";
import { engineOptionsOf } from "./options.ts";
import type { Guided, Values } from "./values.ts";

export interface LabPlan extends Comparison {
  shared: Comparison["shared"] & { task: Task; width: number; heads: number; layers: number };
}

const GUIDED: Record<Guided, { task: Task; schemes: Scheme[]; steps?: number }> = {
  // Four models, and all that can learn this have learned it by step 150.
  positions: { task: "previous", schemes: ["none", "sinusoidal", "learned", "lstm"], steps: 300 },
  layout: { task: "form", schemes: ["sinusoidal", "learned", "random"] },
  longer: { task: "previous", schemes: ["sinusoidal", "learned", "rope"] },
};

/** What all the models of a run have in common. */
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
  const { schemes, steps = DEFAULT_STEPS } =
    values.question === "free" ? values : GUIDED[values.question];
  return {
    entrants: schemes.map((scheme) => presetEntrant(look, scheme)),
    seeds: seedsOf(values),
    steps,
    shared: sharedOf(values),
  };
}
