import type { Pieces } from "../support/pieces.ts";
import { zeros } from "./tables.ts";
import type { Table } from "./types.ts";
import { asTable } from "./wasm/arguments.ts";
import { type Call, inPieces } from "./wasm/boundary.ts";
import type {
  Difference,
  Diagnosis as NativeDiagnosis,
  Measured as NativeMeasured,
  TableProperties,
} from "./wasm/generated/native.js";

/** "depends": the same numbers are right for one purpose and a slip for another. */
export type Verdict = "correct" | "convention" | "depends" | "mistake" | "unrecognized";

/** What a student's code was meant to be. */
export type Purpose = "table" | "rope";

/** Pairs whose frequencies go `from` one multiple of the paper's `to` another. Null is no wave. */
export interface Run {
  first: number;
  last: number;
  from: number | null;
  to: number | null;
}

/** What the numbers show, with or without a name for it. See core/diagnosis/explanation.hpp. */
export interface Measured {
  family: "waves" | "rotation" | "grid" | "bias";
  /** One for each pair, in radians a position. Null is no steady wave, or one too slow to show. */
  frequencies?: (number | null)[];
  phases?: (number | null)[];
  sizes?: (number | null)[];
  /** The paper's frequencies with `base`. */
  expected?: number[];
  base?: number;
  runs?: Run[];
  differingColumns?: number[];
  /** Each pair's frequency over that of the pair before, if it is always the same. */
  ratio?: number;
  /** How far a cell may be off. */
  tolerance: number;
  /** 11 if the numbers went through float16, and 8 for bfloat16. */
  bits?: number;
  zeroRows?: number[];
  /** The share of a function's output that is exactly 0. */
  zeroShare?: number;
  grid?: [rows: number, columns: number];
  slopes?: number[];
  /** ALiBi's, for as many heads. */
  expectedSlopes?: number[];
  /** What a function does to its input. */
  action?: "adds" | "subtracts" | "multiplies" | "drops" | "turns";
  inputPairing?: "adjacent" | "half-split";
  outputPairing?: "adjacent" | "half-split";
}

/** One account of how a table came about. Its frequency is `base` to the power −`exponent`. */
export interface Hypothesis {
  verdict: Verdict;
  kinds: string[];
  exponent?: string;
  base?: number;
  offset?: number;
  /** What the waves were multiplied by. */
  scale?: number;
  /** The d of the exponent: with RoPE the columns that turn, and for a slice the whole table's. */
  width?: number;
  /** The first pair's frequency; or with Llama 3 and YaRN, how much slower the slowest pairs are. */
  factor?: number;
  /** The length of context that Llama 3's or YaRN's curve was made for, or else 0. */
  context?: number;
}

export interface Diagnosis extends Hypothesis {
  /** Other accounts that give the same table, best first. */
  alternatives: Hypothesis[];
  /** For "depends": the verdict under each thing that may have been meant, the harmless one first. */
  readings?: Hypothesis[];
  measured: Measured;
  /** False if the table is too small or too rounded to tell different formulas apart. */
  conclusive: boolean;
  /** From the paper's table, beyond rounding. */
  firstDifference?: Difference;
  /** What holds, and what does not, in a table that is unrecognized. */
  properties?: TableProperties;
}

/** A table, or a function's output with its input. See core/diagnosis/submission.hpp. */
export interface Submission {
  table: Table;
  input?: Table;
  axes?: number[];
  positions?: number[];
  timeAxis?: number;
  base?: number;
  expect?: Purpose;
}

/** A part of a table `width` columns wide. Its row r is position `start + r * step`. */
export interface PartOfTable {
  part: Table;
  start: number;
  step: number;
  firstColumn: number;
  width: number;
}

/**
 * Every hypothesis that fits, best first. It is declared again here because TypeScript would
 * otherwise write the generated module's path into the typings without its extension.
 */
export interface Ranking extends NativeDiagnosis {}

/** The kinds that describe a table even where it is unrecognized. */
const NAMED_ANYWAY = ["column-slice", "grid", "other-slopes"];

/** With plain lists, null for NaN, and without what does not apply. */
function measuredOf({ runs, ...native }: NativeMeasured): Measured {
  const listOf = (numbers: Float64Array) =>
    Array.from(numbers, (number) => (Number.isNaN(number) ? null : number));
  const fields = Object.entries(native)
    .filter(([, value]) => (value instanceof Float64Array ? value.length > 0 : value))
    .map(([name, value]) => [name, value instanceof Float64Array ? listOf(value) : value]);
  const told = Array.from({ length: runs.length / 4 }, (_, at) => {
    const [first, last, from, to] = listOf(runs.subarray(4 * at, 4 * at + 4));
    return { first, last, from, to };
  });
  return { tolerance: 0, ...Object.fromEntries(fields), ...(told.length > 0 && { runs: told }) };
}

/** A diagnosis that depends, under one of its readings. */
export const settled = <Found extends Diagnosis>(found: Found, reading: number): Found => ({
  ...found,
  ...found.readings?.[reading],
  alternatives: [],
  readings: undefined,
});

/** The engine's ranked list, as its best hypothesis with the others beside it. */
export function bestFirst({
  conclusive,
  firstDifference,
  properties,
  ...ranking
}: Ranking): Diagnosis {
  const hypotheses = ranking.hypotheses as Hypothesis[];
  const [best] = hypotheses;
  const rest = {
    measured: measuredOf(ranking.measured),
    conclusive,
    firstDifference: firstDifference.row < 0 ? undefined : firstDifference,
  };
  const readings = ranking.readings as Hypothesis[];
  if (best && readings.length > 0)
    return { ...best, verdict: "depends", readings, alternatives: hypotheses.slice(1), ...rest };
  if (best && best.verdict !== "unrecognized")
    return { ...best, alternatives: hypotheses.slice(1), ...rest };
  // Hypotheses that fit too loosely to be a verdict stay as alternatives.
  const kinds = best?.kinds.filter((kind) => NAMED_ANYWAY.includes(kind)) ?? [];
  return {
    verdict: "unrecognized",
    kinds,
    alternatives: hypotheses,
    ...rest,
    properties: properties.frequencies.length > 0 ? properties : undefined,
  };
}

/** The search for the formula behind a table. See core/diagnosis/diagnosis.hpp. */
export const diagnosis = (call: Call) => ({
  diagnose: (table: Table): Diagnosis =>
    bestFirst(call((native) => native.diagnose(asTable("table", table)))),

  /** The search in pieces, for a job. `bestFirst` turns its result into a diagnosis. */
  rankingHypotheses: (submission: Submission): Pieces<Ranking> =>
    inPieces(call, (native) =>
      native.startDiagnosis(
        asTable("table", submission.table),
        asTable("input", submission.input ?? zeros(0, 0)),
        Float64Array.from(submission.axes ?? []),
        Float64Array.from(submission.positions ?? []),
        submission.timeAxis,
        submission.base,
        submission.expect ?? "",
      ),
    ),

  /** A part of a table, minus the paper's sinusoids with this base. */
  minusSinusoids: ({ part, start, step, firstColumn, width }: PartOfTable, base: number): Table =>
    call((native) => native.differenceInWindow(part, start, step, firstColumn, width, base)),
});
