import type { Engine } from "../engine/engine.ts";
import type { Diagnosis } from "../engine/tools.ts";
import type { Components, Table } from "../engine/types.ts";
import { readTable } from "../formats/tables/read.ts";
import type { Job } from "./job.ts";

const COMPONENTS = 3;
const CYCLES = 40;

/** A job with one result, which it has only at its end. */
function withResult<Result>(
  steps: Generator<undefined, Result>,
): Job<{ result?: Result }, Record<never, never>> {
  let result: Result | undefined;
  function* work(): Generator<undefined> {
    result = yield* steps;
  }
  return { work: work(), queries: {}, snapshot: () => ({ result }), dispose() {} };
}

export interface CheckedTable {
  table: Table;
  difference: Table;
  diagnosis: Diagnosis;
}

function* check(engine: Engine, input: ArrayBuffer | string): Generator<undefined, CheckedTable> {
  const table = readTable(input);
  yield;
  return {
    table,
    diagnosis: engine.diagnose(table),
    difference: engine.differenceFromPaper(table),
  };
}

export const tableCheck = (engine: Engine, { input }: { input: ArrayBuffer | string }) =>
  withResult(check(engine, input));

export interface TableAnalysis extends Components {
  table: Table;
  similarity: Table;
  spectrum: Float64Array;
}

function* analyse(engine: Engine, table: Table): Generator<undefined, TableAnalysis> {
  const similarity = engine.compareRows({ first: table, measure: "cosine" });
  yield;
  const components = engine.principalComponents({
    table,
    count: Math.min(COMPONENTS, table.columns),
  });
  yield;
  const spectrum =
    table.rows > 1
      ? engine.spectrum({ table, cycles: Math.min(CYCLES, table.rows >> 1) })
      : new Float64Array();
  return { table, similarity, spectrum, ...components };
}

function* compare(engine: Engine, table: Table) {
  const waves = engine.table({
    scheme: "sinusoidal",
    positions: table.rows,
    dimensions: table.columns,
  });
  return {
    model: yield* analyse(engine, table),
    sinusoidal: yield* analyse(engine, waves),
    diagnosis: engine.diagnose(table),
  };
}

export const tableAnalyses = (engine: Engine, { table }: { table: Table }) =>
  withResult(compare(engine, table));
