import { type Pieces, part } from "../support/pieces.ts";
import { asTable } from "../wasm/arguments.ts";
import { type Call, owning } from "../wasm/boundary.ts";
import type { Diagnoser, MainModule } from "../wasm/generated/native.js";
import { bestFirst, type Diagnosis } from "./tools.ts";
import type { Components, Table } from "./types.ts";

const CELLS_AT_ONCE = 2 ** 20;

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

  function* differenceOf(work: Diagnoser, { rows, columns }: Table): Pieces<Table> {
    const values = new Float32Array(rows * columns);
    const count = Math.ceil(CELLS_AT_ONCE / columns);
    for (let first = 0; first < rows; first += count) {
      const strip: Table = call(() => work.differenceRows(first, Math.min(count, rows - first)));
      values.set(strip.values, first * columns);
      yield first / rows;
    }
    return { rows, columns, values };
  }

  const startDiagnosis = (table: Table) => (native: MainModule) =>
    native.startDiagnosis(asTable("table", table));

  return {
    *diagnosing(table: Table): Pieces<Diagnosis> {
      return bestFirst(
        yield* holding(startDiagnosis(table), toEnd<ReturnType<Diagnoser["result"]>>),
      );
    },

    /** The diagnosis, and the table minus the paper's. */
    checking: (table: Table): Pieces<{ diagnosis: Diagnosis; difference: Table }> =>
      holding(startDiagnosis(table), function* (work) {
        const diagnosis = bestFirst(yield* part(0, 0.85, toEnd(work)));
        return { diagnosis, difference: yield* part(0.85, 1, differenceOf(work, table)) };
      }),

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
