import type {
  Practice,
  ReadingCosts,
  RotaryDials,
  RotaryOptions,
  SlidingScores,
  Table,
} from "./types.ts";
import { asNumber, asNumbers, asTable, complete } from "./wasm/arguments.ts";
import type { Call } from "./wasm/boundary.ts";
import { defaults } from "./wasm/generated/catalog.ts";

export interface Point {
  x: number;
  y: number;
}

/** Numbers that one figure needs. core/figures/ and core/quiz/ describe each. */
export const figures = (call: Call) => ({
  /** Points in 3-D as a camera sees them. The angles are in degrees. */
  viewFrom: (options: { points: Table; turn: number; tilt: number }): Table =>
    call((native) =>
      native.viewFrom(
        asTable("points", options?.points),
        asNumber(options.turn),
        asNumber(options.tilt),
      ),
    ),

  clockTraces: (smoothness: number, first: number, last: number, samples: number): Table =>
    call((native) => native.clockTraces(smoothness, first, last, samples)),

  clockHands: (position: number): Table => call((native) => native.clockHands(position)),

  turnBetween: (from: Point, to: Point): number =>
    call((native) => native.turnBetween(from.x, from.y, to.x, to.y)),

  readingCosts: (tokens: number): ReadingCosts =>
    call((native) => native.readingCosts(asNumber(tokens))),

  /** query · key as both move along a text, the query `distance` after the key. */
  slidingScores: (
    options: RotaryOptions & {
      query: ArrayLike<number>;
      key: ArrayLike<number>;
      distance: number;
      positions: number;
    },
  ): SlidingScores =>
    call((native) =>
      native.slidingScores(
        asNumbers("query", options?.query),
        asNumbers("key", options.key),
        asNumber(options.distance),
        asNumber(options.positions),
        complete(defaults.rotary, options),
      ),
    ),

  rotaryDials: (
    options: RotaryOptions &
      Record<"query" | "key", ArrayLike<number>> &
      Record<"queryPosition" | "keyPosition", number>,
  ): RotaryDials =>
    call((native) =>
      native.rotaryDials(
        asNumbers("query", options.query),
        asNumbers("key", options.key),
        options.queryPosition,
        options.keyPosition,
        complete(defaults.rotary, options),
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
