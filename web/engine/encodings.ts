import { asNumber, asNumbers, complete } from "../wasm/arguments.ts";
import type { Call } from "../wasm/boundary.ts";
import { defaults } from "../wasm/generated/catalog.ts";
import type {
  BucketOptions,
  CellArithmetic,
  RotaryOptions,
  Slips,
  Table,
  TableOptions,
  VectorOptions,
} from "./types.ts";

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
