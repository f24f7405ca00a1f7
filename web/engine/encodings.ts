import { programOf } from "./formula/compile.ts";
import type {
  BucketOptions,
  CellArithmetic,
  EncodingOptions,
  RotaryOptions,
  Slips,
  Table,
  TableOptions,
  VectorOptions,
} from "./types.ts";
import { asNumber, asNumbers, complete } from "./wasm/arguments.ts";
import type { Call } from "./wasm/boundary.ts";
import { defaults } from "./wasm/generated/catalog.ts";
import type { EncodingRequest, TableRequest } from "./wasm/generated/native.js";

export const encodingRequestOf = (options: EncodingOptions): EncodingRequest => ({
  ...complete<EncodingRequest>(defaults.table.encoding, options),
  program: programOf(options),
});

const tableRequestOf = (options: TableOptions): TableRequest => ({
  ...complete<TableRequest>(defaults.table, options),
  encoding: encodingRequestOf(options),
});

export const encodings = (call: Call) => ({
  /** One row a position. */
  table: (options: TableOptions): Table => call((native) => native.table(tableRequestOf(options))),

  /** See core/encoding/grid.hpp. */
  gridTable: (options: TableOptions, side: number): Table =>
    call((native) => native.gridTable(tableRequestOf(options), side)),

  /** One position's vector, in double precision. */
  vector: (options: VectorOptions): Float64Array =>
    call((native) => native.vector(encodingRequestOf(options), asNumber(options?.position))),

  /** The steps from a position to one cell of the sinusoidal table. */
  explainSinusoid: (
    options: Omit<VectorOptions, "scheme"> & Slips & { column: number },
  ): CellArithmetic =>
    call((native) =>
      native.explainSinusoid(
        complete(defaults.table.encoding, options),
        asNumber(options?.position),
        asNumber(options?.column),
        complete(defaults.slips, options),
      ),
    ),

  /** Rows of position, sine and cosine for one pair, at `samples` places from 0 to `until`. */
  sampledWave: (options: {
    dimensions: number;
    base?: number;
    pair: number;
    until: number;
    samples: number;
  }): Table =>
    call((native) =>
      native.sampledWave(
        complete(defaults.table.encoding, options),
        asNumber(options?.pair),
        asNumber(options?.until),
        asNumber(options?.samples),
      ),
    ),

  /** RoPE: the vector as a query or key at this position. */
  rotate: (
    options: RotaryOptions & { vector: ArrayLike<number>; position: number },
  ): Float64Array =>
    call((native) =>
      native.rotate(
        asNumbers("vector", options?.vector),
        asNumber(options?.position),
        complete(defaults.rotary, options),
      ),
    ),

  alibiSlopes: (heads: number): Float64Array =>
    call((native) => native.alibiSlopes(asNumber(heads))),

  /** The offset is the key's position minus the query's. */
  t5Bucket: (options: BucketOptions & { offset: number }): number =>
    call((native) =>
      native.t5Bucket(asNumber(options?.offset), complete(defaults.buckets, options)),
    ),
});
