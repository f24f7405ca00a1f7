import { encodingRequestOf } from "./encodings.ts";
import type {
  Components,
  Decay,
  EncodingOptions,
  Practice,
  ReadingCosts,
  Scorecard,
  SlidingScores,
  Table,
} from "./types.ts";
import { asFlag, asName, asNumber, asNumbers, asTable } from "./wasm/arguments.ts";
import type { Call } from "./wasm/boundary.ts";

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

  /** Points in 3-D as a camera sees them. The angles are in degrees. */
  viewFrom: (options: { points: Table; turn: number; tilt: number }): Table =>
    call((native) =>
      native.viewFrom(
        asTable("points", options?.points),
        asNumber(options.turn),
        asNumber(options.tilt),
      ),
    ),

  /** Five wishes for a scheme, each measured on a sentence of this many words. */
  scorecard: (options: EncodingOptions & { words: number }): Scorecard =>
    call((native) => native.scorecard(encodingRequestOf(options), asNumber(options?.words))),

  readingCosts: (tokens: number): ReadingCosts =>
    call((native) => native.readingCosts(asNumber(tokens))),

  /** query · key as both move along a text, the query `distance` after the key. */
  slidingScores: (options: {
    query: ArrayLike<number>;
    key: ArrayLike<number>;
    distance: number;
    positions: number;
  }): SlidingScores =>
    call((native) =>
      native.slidingScores(
        asNumbers("query", options?.query),
        asNumbers("key", options.key),
        asNumber(options.distance),
        asNumber(options.positions),
      ),
    ),

  alibiMap: (options: { positions: number; heads: number; head: number }): Table =>
    call((native) =>
      native.alibiMap(
        asNumber(options?.positions),
        asNumber(options?.heads),
        asNumber(options?.head),
      ),
    ),

  bucketMap: (positions: number): Table => call((native) => native.bucketMap(asNumber(positions))),

  practice: (options: { seed: number; round: number }): Practice =>
    call((native) => native.practice(asNumber(options?.seed), asNumber(options?.round))),
});
