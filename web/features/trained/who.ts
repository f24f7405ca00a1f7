import type { Experiment, Reading } from "../../engine/experiments.ts";
import type { Trainer } from "../../engine/trainer.ts";
import type { Table } from "../../engine/types.ts";
import { JobRun } from "../../runtime/jobs/job-run.ts";
import { isPrinting } from "../../ui/elements/printing.ts";
import { type WhoOptions, type WhoSnapshot, whoTraining } from "../lesson/who/job.ts";
import { Shared } from "./trained-link.ts";

const whoSchemes = ["none", "sinusoidal"] as const;

export type WhoScheme = (typeof whoSchemes)[number];

type Setup = Omit<WhoOptions, "scheme">;

/** The least time for each checkpoint, so that a fast device still shows the models learning. */
const PACE_MILLISECONDS = 40;

/** The two models of the task `who`. Workers train them, and the page questions its own copies. */
export class WhoPair extends Shared<"whoTraining"> {
  readonly models: Record<WhoScheme, Experiment>;
  override readonly run: JobRun<"whoTraining"> = new JobRun(
    this,
    "whoTraining",
    undefined,
    PACE_MILLISECONDS,
  );
  /** The results of `finish`, which stand in for the run's. */
  #finished?: WhoSnapshot[];

  constructor(
    private readonly engine: Trainer,
    private readonly setup: Setup,
  ) {
    super();
    const copyOf = (scheme: WhoScheme) => engine.experiment({ ...setup, scheme, task: "who" });
    this.models = { none: copyOf("none"), sinusoidal: copyOf("sinusoidal") };
    this.train();
  }

  get isTrained(): boolean {
    return this.#finished !== undefined || this.run.status === "done";
  }

  train(): void {
    this.#finished = undefined;
    this.run.start(this.engine, ...whoSchemes.map((scheme) => ({ ...this.setup, scheme })));
  }

  /** Trains both to the end on this thread, in about a second. One seed gives one result. */
  finish(): void {
    if (this.isTrained) return;
    this.#finished = whoSchemes.map((scheme) => {
      const { work, snapshot, dispose } = whoTraining(this.engine, { ...this.setup, scheme });
      while (!work.next().done);
      const result = snapshot();
      dispose();
      return result;
    });
    this.run.stop();
  }

  accuraciesOf(scheme: WhoScheme): number[] {
    return this.#snapshotOf(scheme)?.accuracies ?? [];
  }

  weightsOf(scheme: WhoScheme): Table | undefined {
    return this.#snapshotOf(scheme)?.weights;
  }

  #snapshotOf(scheme: WhoScheme): WhoSnapshot | undefined {
    return (this.#finished ?? this.run.snapshots)[whoSchemes.indexOf(scheme)];
  }

  override requestUpdate(): void {
    for (const scheme of whoSchemes) {
      const weights = this.weightsOf(scheme);
      if (weights) this.models[scheme].loadWeights(weights);
    }
    super.requestUpdate();
  }

  override release(): void {
    super.release();
    pairs.delete(keyOf(this.setup));
    for (const model of Object.values(this.models)) model.dispose();
  }
}

const pairs = new Map<string, WhoPair>();
const keyOf = ({ language, seed }: Setup) => `${language} ${seed}`;

/** Figures with the same language and seed share one pair. It must be held by a `TrainedLink`. */
export function whoPair(engine: Trainer, setup: Setup): WhoPair {
  const pair = pairs.get(keyOf(setup)) ?? new WhoPair(engine, setup);
  pairs.set(keyOf(setup), pair);
  // Printing cannot wait for the workers, and the prose says that the models are trained.
  if (isPrinting()) pair.finish();
  return pair;
}

/** What one model makes of a sentence. */
export interface Reply {
  word: string;
  probability: number;
  /** Whether another answer is nearly as likely. */
  isGuess: boolean;
  /** Of each candidate. */
  shares: number[];
  /** Undefined for an order that is not in the grammar. */
  right?: string;
}

/** 60% against 40% is the least that counts as an answer. */
const LEAST_LEAD = 0.2;

export function replyFrom({ probabilities, right }: Reading, candidates: string[]): Reply {
  const [[word = "", probability = 0] = [], [, next = 0] = []] = [...probabilities].sort(
    ([, a], [, b]) => b - a,
  );
  const shares = candidates.map((each) => probabilities.get(each) ?? 0);
  return { word, probability, isGuess: probability - next < LEAST_LEAD, shares, right };
}
