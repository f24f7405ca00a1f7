import type { Pieces } from "../support/pieces.ts";
import { zeros } from "./tables.ts";
import type { Table } from "./types.ts";
import { asTable } from "./wasm/arguments.ts";
import { type Call, inPieces } from "./wasm/boundary.ts";
import type {
  Difference,
  Diagnosis as NativeDiagnosis,
  TableProperties,
} from "./wasm/generated/native.js";

export type Verdict = "correct" | "convention" | "mistake" | "unrecognized";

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
}

export interface Diagnosis extends Hypothesis {
  /** Other accounts that give the same table, best first. */
  alternatives: Hypothesis[];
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
    conclusive,
    firstDifference: firstDifference.row < 0 ? undefined : firstDifference,
  };
  if (best && best.verdict !== "unrecognized")
    return { ...best, alternatives: hypotheses.slice(1), ...rest };
  // Hypotheses that fit too loosely to be a verdict stay as alternatives. Only a column slice is named.
  const kinds = best?.kinds.filter((kind) => kind === "column-slice") ?? [];
  return { verdict: "unrecognized", kinds, alternatives: hypotheses, ...rest, properties };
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
      ),
    ),

  /** A part of a table, minus the paper's sinusoids with this base. */
  minusSinusoids: ({ part, start, step, firstColumn, width }: PartOfTable, base: number): Table =>
    call((native) => native.differenceInWindow(part, start, step, firstColumn, width, base)),
});
