// The four clocks, as `clocks` and `distance` both draw them.

import { type SVGTemplateResult, svg } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import type { Point } from "../../../engine/figures.ts";
import { constants } from "../../../engine/wasm/generated/catalog.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { inOrder } from "../../../ui/tiles/order.ts";

export const CLOCKS = inOrder(constants.clockCount);

/** With this base, each hand is half as fast as the last. */
export const ENCODING = {
  scheme: "sinusoidal",
  dimensions: 2 * CLOCKS.length,
  base: 1 << CLOCKS.length,
} as const;

/** The radians that a clock's hand turns in this many positions. */
export const angleOf = (engine: Engine, clock: number, positions: number): number =>
  engine.explainSinusoid({ ...ENCODING, position: positions, column: 2 * clock }).angle;

/** A hand's tip on the unit circle, y upwards, from a position's vector. */
export const handOf = (vector: ArrayLike<number>, clock: number): Point => ({
  x: vector[2 * clock] ?? 0,
  y: vector[2 * clock + 1] ?? 0,
});

const TITLE = 22;
const FOOT = 30;
const WIDE = 560;

export interface Dials {
  radius: number;
  height: number;
  centreOf(clock: number): Point;
}

/** Two by two, so that each is large. */
export function layOutDials(width: number, radius: { phone: number; wide: number }): Dials {
  const size = Math.min(width < WIDE ? radius.phone : radius.wide, width / 4 - 8);
  const lane = Math.min(width / 2, 4 * size);
  const pitch = TITLE + 2 * size + FOOT;
  return {
    radius: size,
    height: 2 * pitch - 6,
    centreOf: (clock) => ({
      x: width / 2 + ((clock % 2) - 0.5) * lane,
      y: (clock >> 1) * pitch + TITLE + size,
    }),
  };
}

export const onRim = ({ x, y }: Point, radius: number): string =>
  `${(x * radius).toFixed(1)} ${(-y * radius).toFixed(1)}`;

/** The slice that a hand sweeps clockwise from one place to another. */
export function slice(engine: Engine, from: Point, to: Point, radius: number): string {
  const isLarge = Number(engine.turnBetween(from, to) < 0);
  return `M0 0L${onRim(from, radius)}A${radius} ${radius} 0 ${isLarge} 1 ${onRim(to, radius)}z`;
}

export const hand = (tip: Point, radius: number, colour: string): SVGTemplateResult =>
  svg`<path d="M0 0L${onRim(tip, radius)}" stroke=${colour} stroke-width="3.5" stroke-linecap="round" />
    <circle class="hand" cx=${tip.x * radius} cy=${-tip.y * radius} r="5" fill=${colour} />`;

/** A clock's face, with a line of text above it and one below. Its `marks` have the axle as origin. */
export function dial(
  { palette }: Appearance,
  dials: Dials,
  clock: number,
  parts: { title: unknown; marks: unknown; foot: unknown; isSubject: boolean },
): SVGTemplateResult {
  const { radius } = dials;
  const { x, y } = dials.centreOf(clock);
  return svg`<g transform="translate(${x} ${y})" text-anchor="middle" font-size="13">
    <text y=${-radius - 9} fill=${palette.muted}>${parts.title}</text>
    <circle ?data-subject=${parts.isSubject} r=${radius} fill=${palette.card} stroke=${palette.outline} />
    ${parts.marks}
    <circle r="3" fill=${palette.ink} />
    <text class="reading" y=${radius + 18} fill=${palette.muted}>${parts.foot}</text>
  </g>`;
}
