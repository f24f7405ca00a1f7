import type { Box } from "../../../ui/drawing/projection.ts";

const INSET = 7;
const GAP = 6;
const NARROWEST_NODE = 90;
const WIDEST_NODE = 200;
const NODE_HEIGHT = 64;
const GROUP_HEIGHT = 27 + NODE_HEIGHT + INSET;
const INPUT_HEIGHT = 38;
const BLOCK_HEIGHT = 54;
/** The room for edges above each of the three groups, and above the block. */
const EDGES = [24, 32, 32, 36] as const;

export interface Layout {
  width: number;
  height: number;
  /** The tokens that are drawn. */
  tokens: number[];
  input: Box;
  block: Box;
  group(stage: number): Box;
  node(stage: number, token: number): Box;
}

/** The width at which every token gets a roomy column. */
export const widthForAll = (count: number): number =>
  Math.max(480, count * (170 + GAP) + 2 * INSET);

/** Nodes never shrink below a legible size: a long sentence shows the run around the picked token. */
export function layOut(count: number, picked: number, width: number): Layout {
  const room = width - 2 * INSET + GAP;
  const shown = Math.min(count, Math.max(1, Math.floor(room / (NARROWEST_NODE + GAP))));
  const first = Math.min(picked - (picked % shown), count - shown);
  const pitch = Math.min(room / shown, WIDEST_NODE + GAP);
  const left = (width - (shown * pitch - GAP)) / 2;
  const topOf = (stage: number) =>
    EDGES.slice(0, stage + 1).reduce(
      (sum, edge) => sum + edge,
      INPUT_HEIGHT + stage * GROUP_HEIGHT,
    );
  const centred = (y: number, wanted: number, height: number): Box => {
    const fitted = Math.min(wanted, width - 2);
    return { x: (width - fitted) / 2, y, width: fitted, height };
  };
  return {
    width,
    height: topOf(3) + BLOCK_HEIGHT + 2,
    tokens: Array.from({ length: shown }, (_, index) => first + index),
    input: centred(1, Math.max(280, (shown - 0.5) * pitch), INPUT_HEIGHT - 1),
    block: centred(topOf(3), 310, BLOCK_HEIGHT),
    group: (stage) => centred(topOf(stage), width, GROUP_HEIGHT),
    node: (stage, token) => ({
      x: left + (token - first) * pitch,
      y: topOf(stage) + GROUP_HEIGHT - NODE_HEIGHT - INSET,
      width: pitch - GAP,
      height: NODE_HEIGHT,
    }),
  };
}
