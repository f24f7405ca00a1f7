import { POSITIONS, type Values } from "./settings.ts";

/** One moment of the figure. The position need not be whole. */
export interface Frame extends Values {
  /** From 0 for bits to 1 for waves. */
  smoothness: number;
}

// The film counts through the positions of one stage. Between the bits and the waves lies a stretch
// in which the one is smoothed into the other. A unit of time is one position.
const LAST = POSITIONS - 1;
const SMOOTHING = 3;
export const SMOOTHS_AT = POSITIONS;
export const SMOOTHED_AT = SMOOTHS_AT + SMOOTHING;
const STARTS = {
  bits: 0,
  waves: SMOOTHED_AT + 1,
  table: SMOOTHED_AT + 1 + POSITIONS,
  clocks: SMOOTHED_AT + 1 + 2 * POSITIONS,
};

export const spanOf = ({ stage }: Values): [number, number] => [
  STARTS[stage],
  STARTS[stage] + LAST,
];

export const timeOf = ({ stage, position }: Values): number => STARTS[stage] + position;

export function frameAt(time: number): Frame {
  if (time < SMOOTHS_AT) return { stage: "bits", smoothness: 0, position: Math.min(time, LAST) };
  if (time < STARTS.waves) {
    const smoothness = Math.min(1, (time - SMOOTHS_AT) / SMOOTHING);
    return { stage: "waves", smoothness, position: LAST };
  }
  const stage = time < STARTS.table ? "waves" : time < STARTS.clocks ? "table" : "clocks";
  return { stage, smoothness: 1, position: Math.min(time - STARTS[stage], LAST) };
}
