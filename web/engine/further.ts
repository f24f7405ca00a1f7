import { tableRequestOf } from "./encodings.ts";
import { prepare } from "./experiments.ts";
import type { ExperimentOptions, RopeScaling, Scorecard, Table, TableOptions } from "./types.ts";
import { asTable } from "./wasm/arguments.ts";
import { type Call, owning } from "./wasm/boundary.ts";
import type { Experiment as NativeExperiment } from "./wasm/generated/native.js";

/** A RoPE model whose weights can move to one that trains on longer sequences. */
export interface StretchModel {
  train(steps: number): void;
  /** On the last half of the sequence. */
  accuracy(length: number, scaling?: RopeScaling): number;
  weights(): Table;
  /** Takes over another's weights, and stretches the frequencies that they were trained with. */
  resume(weights: Table, trainedLength: number, scaling: RopeScaling): void;
  dispose(): void;
}

/** What `invent`, `stretch` and `grid` need beyond the library. */
export const further = (call: Call) => ({
  scorecardOfTable: (table: Table): Scorecard =>
    call((native) => native.scorecardOfTable(asTable("table", table))),

  /** See core/encoding/grid.hpp. */
  gridTable: (options: TableOptions, side: number): Table =>
    call((native) => native.gridTable(tableRequestOf(options), side)),

  /** See core/figures/rope_reach.hpp. */
  ropeReach: (headWidth: number, trained: number, length: number, scaling: RopeScaling): Table =>
    call((native) => native.ropeReach(headWidth, trained, length, scaling)),

  stretchModel(options: ExperimentOptions): StretchModel {
    const [request, data] = prepare(options);
    const made = call((native) => native.experiment(request, data)) as NativeExperiment;
    const { use, dispose } = owning(call, made);
    return {
      train: (steps) => void use((model) => model.train(steps)),
      accuracy: (length, scaling) =>
        use((model) =>
          scaling
            ? model.evaluateRescaled(length, length >> 1, scaling)
            : model.evaluate(length, length >> 1),
        ).accuracy,
      weights: () => use((model) => model.weights()),
      resume(weights, trainedLength, scaling) {
        use((model) => model.loadWeights(weights));
        use((model) => model.rescale(scaling, trainedLength));
      },
      dispose,
    };
  },
});
