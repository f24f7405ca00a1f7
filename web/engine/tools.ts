import { asNumber, asTable } from "../wasm/arguments.ts";
import type { Call } from "../wasm/boundary.ts";
import type { Difference, Diagnosis as Ranking } from "../wasm/generated/native.js";
import type { Table } from "./types.ts";

export type Verdict = "correct" | "convention" | "mistake" | "unrecognized";

/** One account of how a table came about. Its frequency is `base` to the power −`exponent`. */
export interface Hypothesis {
  verdict: Verdict;
  kinds: string[];
  exponent?: string;
  base?: number;
  offset?: number;
}

export interface Diagnosis extends Hypothesis {
  /** Other accounts that give the same table, best first. */
  alternatives: Hypothesis[];
  /** False if the table is too small or too rounded to tell different formulas apart. */
  conclusive: boolean;
  /** From the paper's table, beyond rounding. */
  firstDifference?: Difference;
}

/** The engine's ranked list, as its best hypothesis with the others beside it. */
export function bestFirst({ hypotheses, conclusive, firstDifference }: Ranking): Diagnosis {
  const [best = { verdict: "unrecognized", kinds: [] }, ...alternatives] =
    hypotheses as Hypothesis[];
  return {
    ...best,
    alternatives,
    conclusive,
    firstDifference: firstDifference.row < 0 ? undefined : firstDifference,
  };
}

export const tools = (call: Call) => ({
  diagnose: (table: Table): Diagnosis =>
    bestFirst(call((native) => native.diagnose(asTable("table", table)))),

  differenceFromPaper: (table: Table): Table =>
    call((native) => native.differenceFromPaper(asTable("table", table))),

  /** The share of the variance along the rows at 1, 2, … `cycles` cycles a table. */
  spectrum: (options: { table: Table; cycles: number }): Float64Array =>
    call((native) => native.spectrum(asTable("table", options?.table), asNumber(options.cycles))),
});
