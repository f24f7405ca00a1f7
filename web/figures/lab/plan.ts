import { contents } from "../../content/index.ts";
import type { Scheme, Task } from "../../engine/types.ts";
import type { ComparisonPlan } from "../../jobs/comparison.ts";
import { DEFAULT_STEPS } from "../../trained/table.ts";
import { defaults } from "../../wasm/generated/catalog.ts";
import type { Guided, Values } from "./values.ts";

export interface LabPlan extends ComparisonPlan {
  shared: ComparisonPlan["shared"] & { task: Task; width: number; heads: number; layers: number };
}

const GUIDED: Record<Guided, { task: Task; schemes: Scheme[]; steps?: number }> = {
  // Four models, and all that can learn this have learned it by step 150.
  positions: { task: "previous", schemes: ["none", "sinusoidal", "learned", "lstm"], steps: 300 },
  layout: { task: "form", schemes: ["sinusoidal", "learned", "random"] },
  longer: { task: "previous", schemes: ["sinusoidal", "learned", "rope"] },
};

/** All that decides a run's numbers. A guided question takes only its seeds from the settings. */
export function planOf(values: Values): LabPlan {
  const seeds = Array.from({ length: values.seeds }, (_, index) => values.seed + index);
  if (values.question !== "free") {
    const { task, schemes, steps = DEFAULT_STEPS } = GUIDED[values.question];
    const { length, width, heads, layers } = defaults.experiment;
    return { schemes, seeds, steps, shared: { task, length, width, heads, layers } };
  }
  const { schemes, steps, task, sample, length, width, heads, layers, pairing } = values;
  const corpus =
    sample === "own" ? values.text : contents[values.language]?.strings.samples[sample];
  const options = {
    learningRate: values.rate,
    causal: values.mask === "yes",
    rotaryDimensions: 2 * values.pairs,
  };
  return {
    schemes,
    seeds,
    steps,
    shared: {
      task,
      length,
      width,
      heads,
      layers,
      pairing,
      ...options,
      text: task === "text" ? corpus : undefined,
    },
  };
}
