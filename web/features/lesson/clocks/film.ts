import { POSITIONS, type Values } from "./settings.ts";

/** One moment of the figure. The position need not be whole. */
export interface Frame extends Values {
  /** From 0 for bits to 1 for waves. */
  smoothness: number;
}

// The film counts in bits, smooths them, draws the waves again from the top, and fills the table.
// A unit of time is one position.
const LAST = POSITIONS - 1;
const SMOOTHING = 9;
const REST = 3;
export const SMOOTHS_AT = LAST + REST;
export const SMOOTHED_AT = SMOOTHS_AT + SMOOTHING;
const STARTS = { bits: 0, waves: SMOOTHED_AT + REST, table: SMOOTHED_AT + LAST + 2 * REST };
export const END = STARTS.table + LAST;

export const timeOf = ({ stage, position }: Values): number => STARTS[stage] + position;

export function frameAt(time: number): Frame {
  if (time < SMOOTHS_AT) return { stage: "bits", smoothness: 0, position: Math.min(time, LAST) };
  if (time < STARTS.waves) {
    const smoothness = Math.min(1, (time - SMOOTHS_AT) / SMOOTHING);
    return { stage: "waves", smoothness, position: LAST };
  }
  const stage = time < STARTS.table ? "waves" : "table";
  return { stage, smoothness: 1, position: Math.min(time - STARTS[stage], LAST) };
}
