import type { Table } from "./types.ts";
import { asNumber, asTable } from "./wasm/arguments.ts";
import type { Call } from "./wasm/boundary.ts";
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

/** Under a name of ours: the typings would give the generated module's path with no extension. */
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
  // What fits but is not believed stays an alternative. Only a slice is worth naming, as a perhaps.
  const kinds = best?.kinds.filter((kind) => kind === "column-slice") ?? [];
  return { verdict: "unrecognized", kinds, alternatives: hypotheses, ...rest, properties };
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
