import type { Locale } from "../../../content/locale.ts";
import type { Look } from "../../../ui/elements/element.ts";
import type { Comparison } from "../comparison.ts";
import type { ComparisonRun } from "../comparison-run.ts";
import type { EntrantRun } from "../job.ts";
import type { Outcome } from "../outcomes.ts";
import type { Asked, Verdict } from "./prediction.ts";

export type Fact = [name: string, value: string];

/** A run's settings in words: those on which all entrants agree, and for each entrant the others. */
export interface Facts {
  common: Fact[];
  own: Fact[][];
}

/** How a figure tells of its run. */
interface Account {
  asked?: Asked;
  verdict?: Verdict;
  planIn(look: Look): Comparison;
  facts(): Facts;
}

/** A finished run, as a report needs it. */
export interface Ending extends Account {
  outcomes: Outcome[];
  /** One for each job. */
  snapshots: readonly (EntrantRun | undefined)[];
}

/** What a figure that races shows to a task. Undefined until the run is over. */
export interface Racing {
  readonly ending?: Ending | "failed";
}

export function endingOf(run: ComparisonRun, account: Account): Racing["ending"] {
  const { outcomes, problem, jobs } = run;
  if (problem || jobs.status === "failed") return "failed";
  return outcomes && jobs.status === "done"
    ? { ...account, outcomes, snapshots: jobs.snapshots }
    : undefined;
}

export const runFacts = (locale: Locale, { steps, seeds }: Comparison): Fact[] => [
  [locale.text.lab.steps, locale.number(steps)],
  [locale.text.common.seed, locale.list(seeds.map(String))],
];
