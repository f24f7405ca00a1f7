import type { Outcome } from "../outcomes.ts";
import type { Guess } from "./prediction.ts";

// How verdicts read a finished comparison.

/** Accuracies closer than this, or step counts within this factor, are called a tie. */
export const CLOSE_ACCURACY = 0.05;
const CLOSE_STEPS = 1.5;

export type Find = (id: string) => Outcome;

export const finderOf =
  (outcomes: readonly Outcome[]): Find =>
  (id) =>
    outcomes.find(({ entrant }) => entrant.id === id) as Outcome;

export const accuracyOf = ({ curve }: Outcome): number => curve.at(-1)?.accuracy.median ?? 0;
export const stepsOf = ({ solvedAt }: Outcome): number => solvedAt?.median ?? Infinity;
export const isSolvedOnSomeSeed = ({ solvedAt }: Outcome): boolean =>
  (solvedAt?.min ?? Infinity) < Infinity;
export const isSooner = (first: Outcome, second: Outcome): boolean =>
  stepsOf(first) * CLOSE_STEPS < stepsOf(second);

/** "a" if the first did clearly better, "b" if the second did, and "c" for a tie. */
export function duel(first: Outcome, second: Outcome, factor = CLOSE_STEPS): Guess {
  // One that ran out of steps just short of 95% was not infinitely slow.
  const atLeast = (outcome: Outcome) => Math.min(stepsOf(outcome), outcome.curve.at(-1)?.step ?? 0);
  const isAhead = (one: Outcome, other: Outcome) =>
    stepsOf(one) * factor < atLeast(other) ||
    (stepsOf(other) === Infinity && accuracyOf(one) > accuracyOf(other) + CLOSE_ACCURACY);
  return isAhead(first, second) ? "a" : isAhead(second, first) ? "b" : "c";
}
