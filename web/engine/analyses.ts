import type { Pieces } from "../support/pieces.ts";
import { encodingRequestOf } from "./encodings.ts";
import type { Components, Decay, EncodingOptions, Scorecard, Table } from "./types.ts";
import { asFlag, asName, asNumber, asTable } from "./wasm/arguments.ts";
import { type Call, inPieces } from "./wasm/boundary.ts";

/** Measures of any table. See core/analysis/. */
export const analyses = (call: Call) => ({
  /** Every row of one table against every row of another, or of itself. */
  compareRows: (options: {
    first: Table;
    second?: Table;
    measure: "dot" | "cosine" | "distance";
  }): Table =>
    call((native) =>
      native.compareRows(
        asTable("first", options?.first),
        asTable("second", options.second ?? options.first),
        asName(options.measure),
      ),
    ),

  /** PE(0) · PE(k) for the first offsets k, and where it first rises again. */
  decay: (options: EncodingOptions & { offsets: number }): Decay =>
    call((native) => native.decay(encodingRequestOf(options), asNumber(options?.offsets))),

  principalComponents: (options: {
    table: Table;
    count: number;
    ofDirections?: boolean;
  }): Components =>
    call((native) =>
      native.principalComponents(
        asTable("table", options?.table),
        asNumber(options.count),
        asFlag("ofDirections", options.ofDirections ?? false),
      ),
    ),

  /** Five criteria for a scheme, each measured on a sentence of this many words. */
  scorecard: (options: EncodingOptions & { words: number }): Scorecard =>
    call((native) => native.scorecard(encodingRequestOf(options), asNumber(options?.words))),

  scorecardOfTable: (table: Table): Scorecard =>
    call((native) => native.scorecardOfTable(asTable("table", table))),

  /** The share of the variance along the rows at 1, 2, … `cycles` cycles a table. */
  spectrum: (options: { table: Table; cycles: number }): Float64Array =>
    call((native) => native.spectrum(asTable("table", options?.table), asNumber(options.cycles))),

  /** `principalComponents` in pieces, for a job on a large table. */
  findingComponents: (table: Table, count: number): Pieces<Components> =>
    inPieces(call, (native) => native.startComponents(asTable("table", table), count)),

  /** The cosine of every row with every other, in pieces. */
  comparingRows: (table: Table): Pieces<Table> =>
    inPieces(call, (native) => native.startRowCosines(asTable("table", table))),

  /** The same for the paper's table, where a cosine depends only on the offset, so it is quick. */
  sinusoidCosines: (sinusoids: Table): Table =>
    call((native) => native.sinusoidCosines(asTable("table", sinusoids))),
});
