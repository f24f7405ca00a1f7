import type { Outcome } from "../../jobs/outcomes.ts";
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
export const isSooner = (first: Outcome, second: Outcome, factor = CLOSE_STEPS): boolean =>
  stepsOf(first) * factor < stepsOf(second);

/** "a" if the first did clearly better, "b" if the second did, and "c" for a tie. */
export function duel(first: Outcome, second: Outcome, factor?: number): Guess {
  const isAhead = (one: Outcome, other: Outcome) =>
    Math.min(stepsOf(one), stepsOf(other)) < Infinity
      ? isSooner(one, other, factor)
      : accuracyOf(one) > accuracyOf(other) + CLOSE_ACCURACY;
  return isAhead(first, second) ? "a" : isAhead(second, first) ? "b" : "c";
}
