import type { Box } from "./projection.ts";

const LABEL_HEIGHT = 14;
/** Two words that touch would read as one. */
const WORD_GAP = 5;

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Hands out room for labels beside their points, so that no two collide. */
export class LabelRoom {
  readonly #taken: Box[];

  /** Labels keep within `bounds`, and off the `marks`. */
  constructor(
    private readonly bounds: Box,
    marks: { x: number; y: number }[],
  ) {
    this.#taken = marks.map(({ x, y }) => ({ x: x - 4, y: y - 3, width: 8, height: 8 }));
  }

  /** The first free side, up to `rings` lines away. */
  claim({ x, y }: { x: number; y: number }, width: number, rings = 2): Box | undefined {
    const { bounds } = this;
    const sides = Array.from({ length: rings }, (_, ring) => ring * LABEL_HEIGHT).flatMap(
      (away) => [
        [-width / 2, -LABEL_HEIGHT - 4 - away],
        [-width / 2, 6 + away],
        [7 + away, -6],
        [-width - 7 - away, -6],
        ...[5 + away, -width - 5 - away].flatMap((across) => [
          [across, -LABEL_HEIGHT - away],
          [across, 2 + away],
        ]),
      ],
    );
    const box = sides
      .map(([across = 0, down = 0]) => ({
        x: Math.max(bounds.x, Math.min(x + across, bounds.x + bounds.width - width)),
        y: y + down,
        width,
        height: LABEL_HEIGHT,
      }))
      .find(
        (side) =>
          side.y >= bounds.y &&
          side.y + LABEL_HEIGHT <= bounds.y + bounds.height &&
          !this.#taken.some((other) => overlap(side, other)),
      );
    if (box) this.#taken.push({ ...box, x: box.x - WORD_GAP, width: width + 2 * WORD_GAP });
    return box;
  }
}
