import { css } from "lit";
import type { Engine } from "../../engine/engine.ts";
import { cellOf } from "../../engine/tables.ts";
import type { Table } from "../../engine/types.ts";

export const turnableStyles = css`
  .turnable { cursor: ew-resize; touch-action: pan-y pinch-zoom; -webkit-user-select: none; user-select: none; }
`;

/** The `pointermove` of a scene that a sideways drag turns. `turn` is in degrees. */
export const turning = (turn: () => number, set: (turn: number) => void) => (event: PointerEvent) =>
  event.buttons === 1 && set((((turn() + Math.round(event.movementX)) % 360) + 360) % 360);

interface Camera {
  turn: number;
  tilt: number;
  /** Where the origin is drawn, and the pixels to a unit. */
  x: number;
  y: number;
  unit: number;
}

/** Points in 3-D, in pixels. */
export function onScreen(engine: Engine, { turn, tilt, x, y, unit }: Camera, points: Table) {
  const seen = engine.viewFrom({ points, turn, tilt });
  return Array.from({ length: seen.rows }, (_, row) => ({
    x: x + unit * cellOf(seen, row, 0),
    y: y - unit * cellOf(seen, row, 1),
  }));
}
