import type { Table } from "./types.ts";
import type { Call } from "./wasm/boundary.ts";

export interface Point {
  x: number;
  y: number;
}

/** See core/figures/clocks.hpp. */
export const clocks = (call: Call) => ({
  clockTraces: (smoothness: number, first: number, last: number, samples: number): Table =>
    call((native) => native.clockTraces(smoothness, first, last, samples)),

  clockHands: (position: number): Table => call((native) => native.clockHands(position)),

  turnBetween: (from: Point, to: Point): number =>
    call((native) => native.turnBetween(from.x, from.y, to.x, to.y)),
});
