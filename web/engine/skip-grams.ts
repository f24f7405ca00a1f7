import type { Table } from "./types.ts";
import { asNumber, asNumbers, complete } from "./wasm/arguments.ts";
import { type Call, owning } from "./wasm/boundary.ts";
import { defaults } from "./wasm/generated/catalog.ts";

/** Word vectors in training. Call `dispose` when done with it. */
export interface SkipGram {
  /** Reads this many more tokens, and returns the share of the training that is done. */
  train(tokens: number): number;
  vectors(): Table;
  dispose(): void;
}

export const skipGrams = (call: Call) => ({
  /** `tokens` are word ids below `vocabulary`, and −1 between sentences. */
  skipGram(options: {
    tokens: ArrayLike<number>;
    vocabulary: number;
    dimensions?: number;
    seed?: number;
  }): SkipGram {
    const made = call((native) =>
      native.skipGram(complete(defaults.skipGram, options), asNumbers("tokens", options?.tokens)),
    );
    const { use, dispose } = owning(call, made);
    return {
      train: (tokens) => use((model) => model.train(asNumber(tokens))),
      vectors: () => use((model) => model.vectors()),
      dispose,
    };
  },
});
