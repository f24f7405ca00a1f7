import { asNumber, complete } from "./arguments.ts";
import type { Call } from "./boundary.ts";
import { defaults } from "./generated/catalog.ts";
import type { CellArithmetic, Table, TableOptions, VectorOptions } from "./types.ts";

export const encodings = (call: Call) => ({
  /** One row a position. */
  table: (options: TableOptions): Table =>
    call((native) => native.table(complete(defaults.table, options))),

  /** One position's vector, in double precision. */
  vector: (options: VectorOptions): Float64Array =>
    call((native) =>
      native.vector(complete(defaults.table.encoding, options), asNumber(options?.position)),
    ),

  /** The steps from a position to one cell of the sinusoidal table. */
  explainSinusoid: (options: Omit<VectorOptions, "scheme"> & { column: number }): CellArithmetic =>
    call((native) =>
      native.explainSinusoid(
        complete(defaults.table.encoding, options),
        asNumber(options?.position),
        asNumber(options?.column),
      ),
    ),
});
