import { createExperiment, experimentBytes } from "./experiments.ts";
import type { ExperimentOptions, RopeScaling, Spread, Table } from "./types.ts";
import { asNumber, asNumbers, complete } from "./wasm/arguments.ts";
import { type Call, instantiate, owning, type TrainingBindings } from "./wasm/boundary.ts";
import { defaults } from "./wasm/generated/catalog.ts";
import glue from "./wasm/generated/training.js";

/** Word vectors in training. Call `dispose` when done with it. */
export interface SkipGram {
  /** Reads this many more tokens, and returns the share of the training that is done. */
  train(tokens: number): number;
  vectors(): Table;
  dispose(): void;
}

export interface SkipGramOptions {
  /** Word ids below `vocabulary`, and −1 between sentences. */
  tokens: ArrayLike<number>;
  vocabulary: number;
  dimensions?: number;
  seed?: number;
}

/** A new instance of the training module: the models that are trained on the reader's device. */
export async function createTrainer(module: WebAssembly.Module) {
  const call: Call<TrainingBindings> = await instantiate(glue, module);
  return {
    /** The same in a trainer and in every engine that is made from it. */
    trainingInstance: call as object,

    /** `program` is the compiled formula of that scheme. An `Engine` compiles it by itself. */
    experiment: (options: ExperimentOptions, program: Float64Array = new Float64Array()) =>
      createExperiment(call, options, program),

    /** A bound on an experiment's memory. It refuses what `experiment` would, and builds nothing. */
    experimentBytes: (options: ExperimentOptions, program: Float64Array = new Float64Array()) =>
      experimentBytes(call, options, program),

    /** The median, least and greatest of one result over several seeds. */
    spread: (values: ArrayLike<number>): Spread =>
      call((native) => native.spread(asNumbers("values", values))),

    /** See core/figures/rope_reach.hpp. */
    ropeReach: (headWidth: number, trained: number, length: number, scaling: RopeScaling): Table =>
      call((native) => native.ropeReach(headWidth, trained, length, scaling)),

    skipGram(options: SkipGramOptions): SkipGram {
      const made = call((native) =>
        native.skipGram(complete(defaults.skipGram, options), asNumbers("tokens", options.tokens)),
      );
      const { use, dispose } = owning(call, made);
      return {
        train: (tokens) => use((model) => model.train(asNumber(tokens))),
        vectors: () => use((model) => model.vectors()),
        dispose,
      };
    },
  };
}

export type Trainer = Awaited<ReturnType<typeof createTrainer>>;
