import type { Box } from "../../../ui/drawing/projection.ts";

const INSET = 4;
const GAP = 4;
const NARROWEST_NODE = 52;
const WIDEST_NODE = 200;
const WIDE = 480;
const GROUP_TITLE = 20;
const WORD_HEIGHT = 26;

export interface Layout {
  width: number;
  height: number;
  /** The tokens that are drawn. */
  tokens: number[];
  block: Box;
  word(token: number): Box;
  group(stage: number): Box;
  node(stage: number, token: number): Box;
}

/** The width at which every token gets a roomy column. */
export const widthForAll = (count: number): number =>
  Math.max(WIDE, count * (170 + GAP) + 2 * INSET);

/** The run of tokens around the first of `wanted`. A second one outside it takes the place at its end. */
function tokensShown(count: number, shown: number, [picked = 0, twin]: number[]): number[] {
  const first = Math.min(picked - (picked % shown), count - shown);
  const run = Array.from({ length: shown }, (_, index) => first + index);
  if (twin === undefined || run.includes(twin) || shown < 2) return run;
  const others = run.filter((token) => token !== picked);
  const kept = twin < first ? others.slice(1) : others.slice(0, -1);
  return [...kept, picked, twin].sort((a, b) => a - b);
}

/** Nodes never shrink below a legible size, so a long sentence is shown in part. */
export function layOut(count: number, wanted: number[], width: number, top = 0): Layout {
  const room = width - 2 * INSET + GAP;
  const shown = Math.min(count, Math.max(1, Math.floor(room / (NARROWEST_NODE + GAP))));
  const tokens = tokensShown(count, shown, wanted);
  const pitch = Math.min(room / shown, WIDEST_NODE + GAP);
  const left = (width - (shown * pitch - GAP)) / 2;
  const [nodeHeight, edge, blockHeight] = width < WIDE ? [47, 15, 30] : [76, 24, 40];
  const groupHeight = GROUP_TITLE + nodeHeight + INSET;
  const topOf = (stage: number) => top + WORD_HEIGHT + edge + stage * (groupHeight + edge);
  const column = (token: number, y: number, height: number): Box => ({
    x: left + tokens.indexOf(token) * pitch,
    y,
    width: pitch - GAP,
    height,
  });
  return {
    width,
    height: topOf(3) + blockHeight + 2,
    tokens,
    block: { x: 1, y: topOf(3), width: width - 2, height: blockHeight },
    word: (token) => column(token, top + 1, WORD_HEIGHT - 1),
    group: (stage) => ({ x: 0, y: topOf(stage), width, height: groupHeight }),
    node: (stage, token) => column(token, topOf(stage) + GROUP_TITLE, nodeHeight),
  };
}
