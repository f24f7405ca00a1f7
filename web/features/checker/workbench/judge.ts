// Code in, verdict out. Nothing here needs an element, so class results can judge a hand-in again.

import { bestFirst, type Diagnosis } from "../../../engine/diagnosis.ts";
import type { Engine } from "../../../engine/engine.ts";
import { cellOf, rowOf, tableOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import type { RopeMeasures } from "../../../engine/wasm/generated/native.js";
import type { Pieces } from "../../../support/pieces.ts";
import { type NdArray, type Outcome, type PythonError, runPython } from "../python/python.ts";
import type { Exercise } from "./code.ts";
import { type Trial, trialsOf } from "./trials.ts";

/** The first real token whose id is wrong. */
interface WrongId {
  row: number;
  column: number;
  found: number;
  expected: number;
}

export interface Judgement {
  exercise: Exercise;
  /** Only "correct" passes. Code that gave no results is an "error". */
  verdict: Diagnosis["verdict"] | "error";
  /** The checker's kinds, the workbench's own, or the kind of the error. */
  kinds: string[];
  printed: string;
  error?: PythonError;
  /** The call that the verdict is about, and whether the function got the first one right. */
  failed?: { trial: Trial; shape: number[]; isLater: boolean };
  diagnosis?: Diagnosis;
  wrongId?: WrongId;
  /** One for each trial, with a column for each entry of the last axis. Empty if they cannot be drawn. */
  results: Table[];
  scores?: RopeMeasures;
}

type Finding = Omit<Judgement, "exercise" | "printed" | "results">;

/** Past this, the engine refuses a number. */
const LARGEST = 1e15;
const TIME_AXIS = 2;
/** The trials of `rope` that only make its picture. */
const SCORED_TRIALS = 4;
/** A right result takes a few milliseconds. Numbers so coarse that any formula fits can take minutes. */
const SEARCH_MILLISECONDS = 1500;

const asTable = ({ shape, values }: NdArray): Table => {
  const columns = shape.at(-1) ?? 1;
  return { rows: values.length / columns, columns, values: Float32Array.from(values) };
};

const stacked = (tables: Table[]): Table =>
  tableOf(
    tables.flatMap((table) => Array.from({ length: table.rows }, (_, at) => rowOf(table, at))),
  );

const failedAt = (trials: Trial[], at: number, shape?: number[]) => {
  const trial = trials[at] as Trial;
  return { trial, shape: shape ?? trial.shape, isLater: at > 0 };
};

/** A result of the wrong shape, or with numbers that are none, cannot be measured. */
function malformed(trials: Trial[], arrays: NdArray[]): Finding | undefined {
  for (const [at, { shape, values }] of arrays.entries()) {
    const kind =
      String(shape) !== String(trials[at]?.shape)
        ? "wrong-shape"
        : values.some((value) => !(Math.abs(value) <= LARGEST)) && "not-finite";
    if (kind) return { verdict: "mistake", kinds: [kind], failed: failedAt(trials, at, shape) };
  }
  return undefined;
}

function unlessTooLong<Result>(search: Pieces<Result>): Result | undefined {
  const deadline = performance.now() + SEARCH_MILLISECONDS;
  while (performance.now() < deadline) {
    const { done, value } = search.next();
    if (done) return value;
  }
  search.return(undefined as never);
  return undefined;
}

function diagnose(engine: Engine, trial: Trial, table: Table): Diagnosis | undefined {
  const { input, shape, positions, base = defaults.rotary.base } = trial;
  const call = input && { input, axes: shape.slice(0, -1), positions, timeAxis: TIME_AXIS };
  const expect = input ? "rope" : "table";
  const ranking = unlessTooLong(engine.rankingHypotheses({ table, base, expect, ...call }));
  if (!ranking) return undefined;
  const found = bestFirst(ranking);
  if (!input || found.verdict === "unrecognized") return found;
  // The exercise knows what the function was asked for, and so can name these more plainly.
  if (found.kinds.includes("not-rope") && found.measured.action === "adds")
    return { ...found, verdict: "mistake", kinds: ["adds"], firstDifference: undefined };
  if (found.base === defaults.rotary.base && found.kinds.includes("other-base"))
    return {
      ...found,
      verdict: "mistake",
      kinds: found.kinds.map((kind) => kind.replace("other-base", "ignores-base")),
    };
  return String(found.kinds) === "half-split" ? { ...found, verdict: "correct" } : found;
}

/** The checker's verdict on the first call that goes wrong. The later calls are harder to explain. */
function byChecker(engine: Engine, trials: Trial[], results: Table[]): Finding {
  let mildest: Finding | undefined;
  for (const [at, trial] of trials.entries()) {
    const diagnosis = diagnose(engine, trial, results[at] as Table);
    const { verdict = "unrecognized", kinds = [] } = diagnosis ?? {};
    const failed = { ...failedAt(trials, at), isLater: mildest?.verdict === "correct" };
    if (verdict === "correct") mildest ??= { verdict, kinds, diagnosis };
    else if (verdict !== "convention") return { verdict, kinds, diagnosis, failed };
    else if (mildest?.verdict !== "convention") mildest = { verdict, kinds, diagnosis, failed };
  }
  return mildest as Finding;
}

/** The ids that a trial should give, or those that these slips would. */
export const idsFor = (engine: Engine, { input, shape }: Trial, slips = ""): Table =>
  engine.call((native) => native.positionIds(input as Table, shape[1] ?? 0, slips));

function firstWrongId(mask: Table, ids: Table, right: Table): WrongId | undefined {
  for (const [at, found] of ids.values.entries()) {
    const row = Math.floor(at / ids.columns);
    const column = mask.columns - ids.columns + (at % ids.columns);
    const expected = right.values[at] as number;
    if (cellOf(mask, row, column) && found !== expected) return { row, column, found, expected };
  }
  return undefined;
}

/** Slips are named only if they account for the ids of every call. */
function byCounting(engine: Engine, trials: Trial[], results: Table[]): Finding {
  const fitting = results.map((ids, at) =>
    engine.call((native) => native.slipsBehindIds(trials[at]?.input as Table, ids)),
  );
  const at = fitting.findIndex((slips) => !slips.includes(""));
  if (at < 0) return { verdict: "correct", kinds: [] };
  const slips = fitting[at]?.find((each) => fitting.every((all) => all.includes(each)));
  const failed = failedAt(trials, at);
  const right = idsFor(engine, failed.trial);
  return {
    verdict: slips ? "mistake" : "unrecognized",
    kinds: slips?.split(" ") ?? [],
    failed,
    wrongId: firstWrongId(failed.trial.input as Table, results[at] as Table, right),
  };
}

function byTurning(engine: Engine, trials: Trial[], results: Table[]): Finding {
  const given = trials.slice(-2).map(({ input }) => input as Table);
  const [turned, shifted] = [results.slice(-SCORED_TRIALS, -2), results.slice(-2)];
  const isBlank = results[0]?.values.every((value) => value === 0);
  return {
    ...(isBlank
      ? { verdict: "mistake", kinds: ["only-zeros"], failed: failedAt(trials, 0) }
      : byChecker(engine, trials.slice(0, -SCORED_TRIALS), results)),
    scores: engine.call((native) =>
      native.measureRope(stacked(given), stacked(turned), stacked(shifted)),
    ),
  };
}

const JUDGES = { sinusoids: byChecker, rope: byTurning, "position-ids": byCounting };

/** Runs the code and judges it. It rejects only if Python cannot be loaded. */
export async function judge(engine: Engine, exercise: Exercise, code: string): Promise<Judgement> {
  const trials = trialsOf(engine, exercise);
  const outcome: Outcome = await runPython({ code, calls: trials.map(({ call }) => call) });
  const known = { exercise, printed: outcome.printed, results: [] };
  if ("error" in outcome)
    return { ...known, verdict: "error", kinds: [outcome.error.kind], error: outcome.error };
  const fault = malformed(trials, outcome.results);
  if (fault) return { ...known, ...fault };
  const results = outcome.results.map(asTable);
  return { ...known, results, ...JUDGES[exercise](engine, trials, results) };
}
