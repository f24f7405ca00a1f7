import type { Engine } from "../../../engine/engine.ts";
import { type Problem, problemOf } from "../../../engine/wasm/errors.ts";
import { type Host, JobRun } from "../../../runtime/jobs/job-run.ts";
import { checkPlans } from "../../experiments/comparison.ts";
import { type Final, finalOf, type HandedExperiment } from "../hand-in.ts";

/** One seed gives one result in every browser, so this only allows for printing. */
const TOLERANCE = 1e-6;

export const agree = (stated: Final, found: Final): boolean =>
  (["step", "accuracy", "loss"] as const).every(
    (key) => Math.abs(stated[key] - found[key]) <= TOLERANCE,
  );

/** Trains a student's models again, one experiment at a time. */
export class Replay {
  readonly jobs: JobRun<"entrantRun">;
  /** The last that was asked for. */
  experiment?: HandedExperiment;
  /** Where the models ended, for each experiment that has been replayed. */
  readonly found = new WeakMap<HandedExperiment, Final[]>();
  #refusal?: Problem;

  constructor(private readonly host: Host) {
    this.jobs = new JobRun(host, "entrantRun", () => {
      const finals = this.jobs.snapshots.map((run) => finalOf(run ?? { curve: [] }));
      if (this.experiment) this.found.set(this.experiment, finals);
    });
  }

  get problem(): Problem | undefined {
    return this.#refusal ?? this.jobs.problem;
  }

  /** A student can edit the plans, so they are held to the lab's limit of memory. */
  start(engine: Engine, experiment: HandedExperiment): void {
    this.jobs.stop();
    [this.experiment, this.#refusal] = [experiment, undefined];
    const plans = experiment.runs.map(({ plan }) => plan);
    try {
      checkPlans(engine, plans);
      this.jobs.start(engine, ...plans);
    } catch (error) {
      this.#refusal = problemOf(error);
    }
    this.host.requestUpdate();
  }
}
