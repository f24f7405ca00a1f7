import type { Pieces } from "../support/pieces.ts";
import { zeros } from "./tables.ts";
import { bestFirst, type Diagnosis, type Ranking } from "./tools.ts";
import type { Components, Table } from "./types.ts";
import { asTable } from "./wasm/arguments.ts";
import { type Call, owning } from "./wasm/boundary.ts";
import type { MainModule } from "./wasm/generated/native.js";

/** A table, or a function's output with its input. See core/diagnosis/submission.hpp. */
export interface Submission {
  table: Table;
  input?: Table;
  axes?: number[];
  positions?: number[];
  timeAxis?: number;
  base?: number;
}

interface Work<Result> {
  step(): number;
  result(): Result;
  delete(): void;
}

/** Analyses that take seconds on a large table, in pieces for a job. */
export function largeTables(call: Call) {
  /** Starts work in the engine, and frees it however `follow` ends. */
  function* holding<Held extends Work<unknown>, Result>(
    start: (native: MainModule) => Held | null,
    follow: (work: Held) => Pieces<Result>,
  ): Pieces<Result> {
    const { use, dispose } = owning(call, call(start));
    try {
      yield 0;
      return yield* use(follow);
    } finally {
      dispose();
    }
  }

  function* toEnd<Result>(work: Work<Result>): Pieces<Result> {
    const step = () => call(() => work.step());
    for (let share = step(); share < 1; share = step()) yield share;
    return call(() => work.result());
  }

  const ranking = ({ table, input, axes = [], positions = [], timeAxis, base }: Submission) =>
    holding(
      (native) =>
        native.startDiagnosis(
          asTable("table", table),
          asTable("input", input ?? zeros(0, 0)),
          Float64Array.from(axes),
          Float64Array.from(positions),
          timeAxis,
          base,
        ),
      toEnd<Ranking>,
    );

  return {
    ranking,

    *diagnosing(table: Table): Pieces<Diagnosis> {
      return bestFirst(yield* ranking({ table }));
    },

    findingComponents: (table: Table, count: number): Pieces<Components> =>
      holding(
        (native) => native.startComponents(asTable("table", table), count),
        toEnd<Components>,
      ),

    /** The cosine of every row with every other. */
    comparingRows: (table: Table): Pieces<Table> =>
      holding((native) => native.startRowCosines(asTable("table", table)), toEnd<Table>),

    /** The same, at once, for the paper's table. */
    sinusoidCosines: (sinusoids: Table): Table =>
      call((native) => native.sinusoidCosines(asTable("table", sinusoids))),
  };
}
