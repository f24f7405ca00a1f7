import { prepare } from "./experiments.ts";
import type { GrammarLanguage } from "./tokens/grammar.ts";
import type { Table } from "./types.ts";
import { type Call, owning } from "./wasm/boundary.ts";
import type { Experiment as NativeExperiment } from "./wasm/generated/native.js";

export interface WhoOptions {
  language: GrammarLanguage;
  scheme: "none" | "sinusoidal";
  seed: number;
}

/** One head's work for one token. Each has a row for each token, and `average` has one. */
export type AttentionSteps = Record<
  "scores" | "weights" | "values" | "weighted" | "average",
  Table
>;

/** A model of the task `who`, which can be trained on one thread and questioned on another. */
export interface WhoModel {
  train(steps: number): void;
  accuracy(): number;
  weights(): Table;
  loadWeights(weights: Table): void;
  /** The probability of each word as the answer, and the right one if the grammar has the sentence. */
  answer(sentence: string): { probabilities: Map<string, number>; right?: string };
  /** In the first layer. */
  attentionSteps(sentence: string, head: number, query: number): AttentionSteps;
  dispose(): void;
}

export const whoModels = (call: Call) => ({
  whoModel(options: WhoOptions): WhoModel {
    const [request, data, vocabulary] = prepare({ ...options, task: "who" });
    const made = call((native) => native.experiment(request, data)) as NativeExperiment;
    const { use, dispose } = owning(call, made);
    const encode = (sentence: string) => Float64Array.from(vocabulary.encode(sentence));
    return {
      train: (steps) => void use((model) => model.train(steps)),
      accuracy: () => use((model) => model.evaluate(request.length, 0)).accuracy,
      weights: () => use((model) => model.weights()),
      loadWeights: (weights) => use((model) => model.loadWeights(weights)),
      answer(sentence) {
        const { values } = use((model) => model.probabilities(encode(sentence)));
        const { targets } = use((model) => model.predict(encode(sentence)));
        return {
          probabilities: new Map(vocabulary.symbols.map((word, id) => [word, values[id] ?? 0])),
          right: vocabulary.symbols[targets.at(-1) ?? -1],
        };
      },
      attentionSteps: (sentence, head, query) =>
        use((model) => model.attentionSteps(encode(sentence), 0, head, query)),
      dispose,
    };
  },
});
