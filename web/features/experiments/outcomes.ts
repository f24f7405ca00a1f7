import type { Locale } from "../../content/locale.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Spread, Table } from "../../engine/types.ts";
import type { Comparison, Entrant } from "./comparison.ts";
import type { EntrantRun, Measurement } from "./job.ts";
import type { Guess } from "./run-settings.ts";

// Merges a comparison's jobs. It is pure, so where and in what order they ran cannot matter.

/** The accuracy at which a task counts as solved. */
export const SOLVED = 0.95;

export interface Scores {
  accuracy: Spread;
  loss: Spread;
}

/** How one entrant fared, over all its seeds. It holds only what every seed has reached. */
export interface Outcome {
  entrant: Entrant;
  curve: (Scores & { step: number })[];
  /** The first scored step at which the task was solved; Infinity if none. */
  solvedAt?: Spread;
  /** The loss at the point of the curve where it was lowest. */
  lowestLoss?: Spread;
  /** One seed that diverges ends its entrant. */
  divergedAt?: number;
  byLength: (Scores & { length: number })[];
  byPosition: { position: number; accuracy: Spread }[];
  unseen?: Scores;
  /** The position probe's error, for the embeddings and after each block. */
  byDepth: Spread[];
  /** The first seed's. */
  table?: Table;
  /** Each seed's own numbers, in the order in which they were taken. */
  measurements: (Measurement & { seed: number })[];
}

type Summarize = Engine["spread"];

const NOT_STARTED: EntrantRun = { curve: [], byLength: [], byPosition: [] };

/** For each place that all the lists have, the items in that place. */
function across<Item>(lists: (readonly Item[])[]): [Item, ...Item[]][] {
  const shared = Math.min(...lists.map(({ length }) => length));
  return Array.from(
    { length: shared },
    (_, at) => lists.map((list) => list[at]) as [Item, ...Item[]],
  );
}

function outcomeOf(
  spread: Summarize,
  entrant: Entrant,
  seeds: readonly number[],
  runs: EntrantRun[],
): Outcome {
  const scores = (taken: Measurement[]): Scores => ({
    accuracy: spread(taken.map(({ accuracy }) => accuracy)),
    loss: spread(taken.map(({ loss }) => loss)),
  });
  const points = across(runs.map(({ curve }) => curve));
  const lengths = across(runs.map(({ byLength }) => byLength));
  const unseen = across(runs.map((run) => (run.unseen ? [run.unseen] : [])));
  const curve = points.map((taken) => ({ step: taken[0].step, ...scores(taken) }));
  const solvedAt = runs.map(
    (run) =>
      run.curve.slice(0, curve.length).find(({ accuracy }) => accuracy >= SOLVED)?.step ?? Infinity,
  );
  const divergences = runs.flatMap(({ divergedAt }) => divergedAt ?? []);
  // The training length was measured already, as the curve's last point.
  const otherLengths = lengths.filter(([{ length }]) => length !== points[0]?.[0].length);
  return {
    entrant,
    curve,
    solvedAt: curve.length > 0 ? spread(solvedAt) : undefined,
    lowestLoss: curve.map(({ loss }) => loss).sort((a, b) => a.median - b.median)[0],
    divergedAt: divergences.length > 0 ? Math.min(...divergences) : undefined,
    byLength: lengths.map((taken) => ({ length: taken[0].length, ...scores(taken) })),
    byPosition: across(runs.map(({ byPosition }) => byPosition)).flatMap((accuracies, position) =>
      accuracies.some(Number.isNaN) ? [] : [{ position, accuracy: spread(accuracies) }],
    ),
    byDepth: across(runs.map(({ byDepth = [] }) => byDepth)).map((errors) => spread(errors)),
    unseen: unseen[0] && scores(unseen[0]),
    table: divergences.length > 0 ? undefined : runs[0]?.table,
    measurements: [...points, ...otherLengths, ...unseen].flatMap((taken) =>
      taken.map((measurement, index) => ({ ...measurement, seed: seeds[index] ?? 0 })),
    ),
  };
}

/** `runs` are in the order of `jobsOf`. */
export const outcomesOf = (
  spread: Summarize,
  { entrants, seeds }: Comparison,
  runs: readonly (EntrantRun | undefined)[],
): Outcome[] =>
  entrants.map((entrant, index) =>
    outcomeOf(
      spread,
      entrant,
      seeds,
      seeds.map((_, seed) => runs[index * seeds.length + seed] ?? NOT_STARTED),
    ),
  );

/** The last step at which every entrant that is still in the race has been scored. */
export function stepOf(outcomes: readonly Outcome[]): number {
  const sound = outcomes.filter(({ divergedAt }) => divergedAt === undefined);
  return sound.length > 0
    ? Math.min(...sound.map(({ curve }) => curve.at(-1)?.step ?? 0))
    : Math.max(0, ...outcomes.map(({ divergedAt = 0 }) => divergedAt));
}

// What follows is how verdicts read the outcomes of a finished comparison.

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

/** As in "RoPE (27%) and ALiBi (66%)". */
export const withScores = (
  locale: Locale,
  outcomes: Outcome[],
  scoreOf: (outcome: Outcome) => number,
): string =>
  locale.list(outcomes.map((each) => `${each.entrant.label} (${locale.percent(scoreOf(each))})`));
