import { bestFirst, type Diagnosis } from "../../engine/diagnosis.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Components, Table } from "../../engine/types.ts";
import type { Job } from "../../runtime/jobs/job.ts";
import { type Pieces, phase } from "../../support/pieces.ts";
import type { Homework } from "./array-files/submission.ts";
import { checking } from "./homework.ts";

const COMPONENTS = 3;
const CYCLES = 40;

/** A job that tells the share done as it goes, and has one result at its end. */
function withResult<Result>(
  pieces: Pieces<Result>,
): Job<{ share: number; result?: Result }, Record<never, never>> {
  let latest: IteratorResult<number, Result> = { value: 0 };
  function* work(): Generator<undefined> {
    for (latest = pieces.next(); !latest.done; latest = pieces.next()) yield;
  }
  return {
    work: work(),
    queries: {},
    snapshot: () => (latest.done ? { share: 1, result: latest.value } : { share: latest.value }),
    dispose: () => void pieces.return(undefined as never),
  };
}

export const tableCheck = (engine: Engine, homework: Homework) =>
  withResult(checking(engine, homework));

export interface TableAnalysis extends Components {
  table: Table;
  similarity: Table;
  spectrum: Float64Array;
}

function* analyse(engine: Engine, table: Table, similarity: Table): Pieces<TableAnalysis> {
  const count = Math.min(COMPONENTS, table.columns);
  const components = yield* phase(0, 0.8, engine.findingComponents(table, count));
  yield 0.8;
  const spectrum =
    table.rows > 1
      ? engine.spectrum({ table, cycles: Math.min(CYCLES, table.rows >> 1) })
      : new Float64Array();
  yield 1;
  return { table, similarity, spectrum, ...components };
}

function* compare(
  engine: Engine,
  table: Table,
): Pieces<{ model: TableAnalysis; sinusoidal: TableAnalysis; diagnosis: Diagnosis }> {
  const similarity = yield* phase(0, 0.4, engine.comparingRows(table));
  const model = yield* phase(0.4, 0.65, analyse(engine, table, similarity));
  const waves = engine.table({
    scheme: "sinusoidal",
    positions: table.rows,
    dimensions: table.columns,
  });
  return {
    model,
    sinusoidal: yield* phase(0.65, 0.9, analyse(engine, waves, engine.sinusoidCosines(waves))),
    diagnosis: bestFirst(yield* phase(0.9, 1, engine.rankingHypotheses({ table }))),
  };
}

export const tableAnalyses = (engine: Engine, { table }: { table: Table }) =>
  withResult(compare(engine, table));

export const jobs = { tableCheck, tableAnalyses };

declare module "../../runtime/jobs/runner.ts" {
  interface Jobs {
    tableCheck: typeof tableCheck;
    tableAnalyses: typeof tableAnalyses;
  }
}
