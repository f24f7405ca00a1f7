import { clamp } from "../../../support/ranges.ts";
import { textWidth } from "../../../ui/drawing/svg.ts";
import type { ModelPicture } from "./spec.ts";

const WIDEST = 820;
/** A wider picture is this one, enlarged. */
const WIDEST_UNZOOMED = 520;
const ANSWER_HEIGHT = 58;
const BLOCK_GAP = 8;
const MARGIN = 4;
const TILE = { height: 32, padding: 9, least: 24, gap: 3, font: 17 };

/** Where everything stands, in the picture's own units. */
export function layOut({ width: room, words, blocks, answer, added, ruler }: ModelPicture) {
  const zoom = clamp(Math.min(room, WIDEST) / WIDEST_UNZOOMED, { min: 1, max: 1.5 });
  const width = Math.min(room, WIDEST) / zoom;

  const lengths = words.map((word) => textWidth(word, TILE.font, 650) / TILE.font);
  const widthsAt = (font: number) =>
    lengths.map((length) => Math.max(TILE.least, length * font + TILE.padding));
  const spareAt = (font: number) =>
    widthsAt(font).reduce((left, each) => left - each, width - 2 * MARGIN);
  let font = TILE.font;
  while (font > 9 && spareAt(font) < TILE.gap * words.length) font -= 0.5;
  const gap = spareAt(font) / words.length;
  let left = MARGIN;
  const columns = widthsAt(font).map((each) => {
    left += each + gap;
    return {
      x: left - (each + gap) / 2,
      width: each + clamp(gap - 2 * TILE.gap, { min: 0, max: 14 }),
    };
  });

  let y = answer ? ANSWER_HEIGHT : 0;
  const tops = blocks
    .toReversed()
    .map(({ height }) => {
      y += height + BLOCK_GAP;
      return y - height - BLOCK_GAP;
    })
    .toReversed();
  const tiles = { top: y + 2, bottom: y + 2 + TILE.height };
  const rulerY = tiles.bottom + 50;
  const height = ruler ? rulerY + 30 : tiles.bottom + (added ? 18 : 2);
  return { zoom, width, height, font, columns, tops, tiles, rulerY };
}

export type Layout = ReturnType<typeof layOut>;

/** The style of an HTML element whose centre stands at a point of the picture. */
export const centredAt = ({ width, height }: Layout, x: number, y: number): string =>
  `left:${((100 * x) / width).toFixed(2)}%;top:${((100 * y) / height).toFixed(2)}%`;
