import type { Experiment } from "../../../engine/experiments.ts";
import type { Trainer } from "../../../engine/trainer.ts";
import type { RopeScaling, Table } from "../../../engine/types.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import type { Job } from "../../../runtime/jobs/job.ts";

export const scalings = ["none", "linear", "ntk", "yarn"] as const;
export type Scaling = (typeof scalings)[number];

export const TRAINED_LENGTH = defaults.experiment.length;
export const MOST_TIMES = 8;
export const TRAINING_STEPS = 300;
export const TUNING_STEPS = 20;
const TUNING_RATE = 0.003;
const STEPS_IN_A_PIECE = 5;

const MODEL = { scheme: "rope", causal: true } as const;

export const scalingOf = (type: Scaling, factor: number): RopeScaling =>
  type === "none" ? { type: "linear", factor: 1 } : { type, factor };

const accuracyOnLastHalf = (model: Experiment, length: number, ropeScaling?: RopeScaling) =>
  model.accuracy({ length, from: length >> 1, ropeScaling });

export interface Stretched {
  steps: number;
  /** At 1, 2, 3… times the trained length, each scaled by that factor. They come in one by one. */
  accuracies: Record<Scaling, number[]>;
  /** Once it is all done. */
  weights?: Table;
}

/** Trains a masked model, and scores it on longer and longer input: RoPE under each scaling. */
export function stretchRun(
  engine: Trainer,
  { seed, scheme }: { seed: number; scheme: "rope" | "alibi" },
): Job<Stretched, Record<never, never>> {
  const model = engine.experiment({ ...MODEL, scheme, seed });
  const run: Stretched = { steps: 0, accuracies: { none: [], linear: [], ntk: [], yarn: [] } };

  function* work(): Generator<undefined> {
    for (; run.steps < TRAINING_STEPS; run.steps += STEPS_IN_A_PIECE)
      yield void model.train(STEPS_IN_A_PIECE);
    for (const type of scheme === "rope" ? scalings : (["none"] as const)) {
      for (let factor = 1; factor <= MOST_TIMES; factor++) {
        const scaling = scheme === "rope" ? scalingOf(type, factor) : undefined;
        run.accuracies[type].push(accuracyOnLastHalf(model, factor * TRAINED_LENGTH, scaling));
        yield;
      }
    }
    run.weights = model.weights();
  }

  return {
    work: work(),
    queries: {},
    snapshot: () => structuredClone(run),
    dispose: model.dispose,
  };
}

interface Tuning {
  seed: number;
  weights: Table;
  scaling: Scaling;
  factor: number;
}

/** A few more steps at the longer length, and the accuracy after them. */
export function stretchTuning(
  engine: Trainer,
  { seed, weights, scaling, factor }: Tuning,
): Job<number | undefined, Record<never, never>> {
  const length = factor * TRAINED_LENGTH;
  const model = engine.experiment({
    ...MODEL,
    seed,
    length,
    learningRate: TUNING_RATE,
  });
  let accuracy: number | undefined;

  function* work(): Generator<undefined> {
    model.loadWeights(weights);
    model.rescale(scalingOf(scaling, factor), TRAINED_LENGTH);
    for (let step = 0; step < TUNING_STEPS; step++) yield void model.train(1);
    accuracy = accuracyOnLastHalf(model, length);
  }

  return { work: work(), queries: {}, snapshot: () => accuracy, dispose: model.dispose };
}

export const jobs = { stretchRun, stretchTuning };

declare module "../../../runtime/jobs/runner.ts" {
  interface Jobs {
    stretchRun: typeof stretchRun;
    stretchTuning: typeof stretchTuning;
  }
}
