import type { Engine } from "../../../engine/engine.ts";
import { isSame } from "../../../support/same.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { jobsOf } from "../comparison.ts";
import type { EntrantPlan, EntrantRun } from "../job.ts";
import { outcomesOf } from "../outcomes.ts";
import type { Results } from "../results-view.ts";
import { type LabPlan, planOf } from "./experiment.ts";
import type { Values } from "./values.ts";

export const MOST_KEPT = 6;

/** Results, with the settings that gave them. */
export interface LabRun extends Results {
  plan: LabPlan;
  values: Values;
}

interface Finished {
  values: Values;
  plans: readonly EntrantPlan[];
  snapshots: readonly (EntrantRun | undefined)[];
}

export interface KeptRun extends Finished {
  number: number;
}

/** The plans follow from the values, and would repeat a long text for each job. */
export type SavedRun = Omit<KeptRun, "plans">;

/** The last few finished runs. It holds their numbers, and none of their models or workers. */
export class Notebook {
  /** The latest first. */
  runs: KeptRun[] = [];
  #count = 0;
  #opened?: { kept: KeptRun; run: LabRun };

  /** The same settings give the same numbers, so a run that is repeated keeps its one entry. */
  keep(finished: Finished): void {
    if (this.runs[0]?.snapshots === finished.snapshots) return;
    const same = this.runs.find(({ plans }) => isSame(plans, finished.plans));
    const kept = { ...finished, number: same?.number ?? ++this.#count };
    this.runs = [kept, ...this.runs.filter((run) => run !== same)].slice(0, MOST_KEPT);
  }

  save(): SavedRun[] | undefined {
    return this.runs.length > 0 ? this.runs.map(({ plans: _, ...saved }) => saved) : undefined;
  }

  restore(appearance: Appearance, saved: SavedRun[]): void {
    this.runs = saved.map((run) => ({ ...run, plans: jobsOf(planOf(appearance, run.values)) }));
    this.#count = Math.max(0, ...saved.map(({ number }) => number));
  }

  /** A kept run, in the present language and theme. */
  open(engine: Engine, appearance: Appearance, kept: KeptRun): LabRun {
    if (this.#opened?.kept !== kept || this.#opened.run.appearance !== appearance) {
      const plan = planOf(appearance, kept.values);
      const outcomes = outcomesOf(engine.spread, plan, kept.snapshots);
      this.#opened = { kept, run: { appearance, plan, outcomes, values: kept.values } };
    }
    return this.#opened.run;
  }
}
