import type { Engine } from "../../engine/engine.ts";
import { type Problem, problemOf } from "../../engine/wasm/errors.ts";
import { type Host, JobRun } from "../../runtime/jobs/job-run.ts";
import type { JobKind, PlanOf, SnapshotOf } from "../../runtime/jobs/runner.ts";
import { isSame } from "../../support/same.ts";
import type { Guess, Prediction, RunValues } from "./run-settings.ts";

// An experiment asks for a prediction, runs some jobs, and says which guess their numbers bear out.
// Nothing here needs an element. experiment-figure.ts ties it to a figure's settings and buttons.

/** The question that the reader answers before the run. */
export interface Asked {
  ask: string;
  brief: string;
  guesses: Record<Guess, string>;
}

export interface Verdict {
  sentences: string[];
  /** The guess that the numbers bear out, if one does. */
  borneOut?: Guess;
}

/** What each job has measured so far, in the order of the plans. */
export type Snapshots<Kind extends JobKind> = readonly (SnapshotOf<Kind> | undefined)[];

/** A plan, and a verdict on its results. A figure's `experimentOf` makes one from its settings. */
export interface Experiment<Kind extends JobKind, Results> {
  /** One for each job. */
  plans: PlanOf<Kind>[];
  seeds: readonly number[];
  /** Which of its figure's questions it answers, if the figure has several. */
  question?: string;
  /** The free lab asks for no prediction. */
  asked?: Asked;
  /** The reasons, in the reader's words, why these settings cannot run. */
  refusals?(engine: Engine): string[];
  /** Throws if the engine would refuse the plans. */
  check?(engine: Engine): void;
  /** Called as soon as one job has a snapshot. */
  resultsOf(engine: Engine, snapshots: Snapshots<Kind>): Results;
  /** Called once every job is done. */
  verdictOf(results: Results, engine: Engine): Verdict | undefined;
}

/** A finished run. */
export interface RunResult<Kind extends JobKind, Results> {
  plans: readonly PlanOf<Kind>[];
  snapshots: Snapshots<Kind>;
  results: Results;
  verdict?: Verdict;
}

export function resultOf<Kind extends JobKind, Results>(
  engine: Engine,
  experiment: Experiment<Kind, Results>,
  snapshots: Snapshots<Kind>,
): RunResult<Kind, Results> {
  const results = experiment.resultsOf(engine, snapshots);
  return {
    plans: experiment.plans,
    snapshots,
    results,
    verdict: experiment.verdictOf(results, engine),
  };
}

/** Where a run was paused. One seed gives one result, so training that far again brings it back. */
interface Pause {
  seeds: readonly number[];
  /** The checkpoints that each job had passed. Saved visits hold them under this name. */
  marks: number[];
}

/** Runs one experiment at a time, and remembers the prediction and the pause of each question. */
export class ExperimentController<Kind extends JobKind, Results> {
  readonly jobs: JobRun<Kind>;
  /** What the experiment's `refusals` and `check` found. With either, it does not run. */
  refusals: string[] = [];
  problem?: Problem;
  /** The results so far. */
  results?: Results;
  /** Set once the run is over. */
  result?: RunResult<Kind, Results>;
  /** By question. Both are replaced and never changed in place, so a figure can save them. */
  predictions: Record<string, Prediction> = {};
  pauses: Record<string, Pause> = {};
  #experiment?: Experiment<Kind, Results>;
  #snapshots?: Snapshots<Kind>;

  constructor(
    host: Host,
    kind: Kind,
    onDone?: (snapshot: SnapshotOf<Kind>, plan: PlanOf<Kind>) => void,
  ) {
    this.jobs = new JobRun(host, kind, onDone);
  }

  /** Starts, keeps or stops the jobs to match the experiment, and brings the results up to date. */
  follow(engine: Engine, experiment: Experiment<Kind, Results>, isWanted: boolean): void {
    const { jobs } = this;
    const previous = this.#experiment;
    this.#experiment = experiment;
    if (experiment !== previous) this.#validate(engine, experiment, previous);

    const plansBefore = jobs.plans;
    const canRun = !this.problem && this.refusals.length === 0;
    jobs.follow(engine, isWanted && canRun ? experiment.plans : []);
    const hasStarted = jobs.plans !== plansBefore && jobs.status === "running";
    const isOtherQuestion = !previous || previous.question !== experiment.question;
    const pause = hasStarted && isOtherQuestion && this.#pauseOf(experiment);
    if (pause) jobs.pauseAt(pause.marks);
    this.#recordPause(experiment);

    const { snapshots, status } = jobs;
    const isDone = status === "done";
    const isUpToDate = snapshots === this.#snapshots && isDone === Boolean(this.result);
    if (experiment === previous && isUpToDate) return;
    this.#snapshots = snapshots;
    this.result = isDone ? resultOf(engine, experiment, snapshots) : undefined;
    this.results =
      this.result?.results ??
      (snapshots.some(Boolean) ? experiment.resultsOf(engine, snapshots) : undefined);
  }

  /**
   * What becomes of `run` and `prediction` when the reader's change turns one experiment into another.
   * Other plans end the run, so that no result stands under settings that are not its own. A question
   * that was run before runs again, with the prediction that was made for it.
   */
  switchTo(
    next: Experiment<Kind, Results>,
    previous: Experiment<Kind, Results>,
    { run, prediction }: RunValues,
  ): Partial<RunValues> | undefined {
    if (next.question !== previous.question) {
      if (run === "yes")
        this.predictions = { ...this.predictions, [previous.question ?? ""]: prediction };
      const made = this.predictions[next.question ?? ""];
      // The free lab shows its earlier runs from the notebook, so only a paused one runs again.
      if (made && (next.asked || this.#pauseOf(next))) return { run: "yes", prediction: made };
    }
    return isSame(next.plans, previous.plans) ? undefined : { run: "no", prediction: "none" };
  }

  reset(): void {
    this.jobs.stop();
    this.predictions = {};
    this.pauses = {};
  }

  #validate(
    engine: Engine,
    experiment: Experiment<Kind, Results>,
    previous?: Experiment<Kind, Results>,
  ): void {
    this.refusals = experiment.refusals?.(engine) ?? [];
    if (isSame(experiment.plans, previous?.plans)) return;
    this.problem = undefined;
    try {
      experiment.check?.(engine);
    } catch (error) {
      this.problem = problemOf(error);
    }
  }

  /** A figure's questions share their seeds, which may have changed under another question. */
  #pauseOf({ question = "", seeds }: Experiment<Kind, Results>): Pause | undefined {
    const pause = this.pauses[question];
    return isSame(pause?.seeds, seeds) ? pause : undefined;
  }

  #recordPause({ question = "", seeds }: Experiment<Kind, Results>): void {
    const { status, checkpoints: marks } = this.jobs;
    if (status === "stepping") return;
    const { [question]: _, ...others } = this.pauses;
    this.pauses = status === "paused" ? { ...others, [question]: { seeds, marks } } : others;
  }
}

/** Runs an experiment to its end, with no element. Gives undefined if it is refused or fails. */
export function runExperiment<Kind extends JobKind, Results>(
  engine: Engine,
  kind: Kind,
  experiment: Experiment<Kind, Results>,
): Promise<RunResult<Kind, Results> | undefined> {
  return new Promise((resolve, reject) => {
    const update = () => {
      const { jobs } = controller;
      controller.follow(engine, experiment, true);
      if (jobs.status === "running") return;
      resolve(controller.result);
      // Stopping frees the models, and its own update must not start them again.
      host.isConnected = false;
      jobs.stop();
    };
    const host = {
      isConnected: true,
      addController() {},
      requestUpdate: () => void Promise.resolve().then(update).catch(reject),
    };
    const controller = new ExperimentController<Kind, Results>(host, kind);
    host.requestUpdate();
  });
}
