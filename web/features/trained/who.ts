import type { Experiment } from "../../engine/experiments.ts";
import type { Trainer } from "../../engine/trainer.ts";
import type { Table } from "../../engine/types.ts";
import { JobRun } from "../../runtime/jobs/job-run.ts";
import type { WhoOptions } from "../lesson/who/job.ts";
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

  constructor(
    private readonly engine: Trainer,
    private readonly setup: Setup,
  ) {
    super();
    const copyOf = (scheme: WhoScheme) => engine.experiment({ ...setup, scheme, task: "who" });
    this.models = { none: copyOf("none"), sinusoidal: copyOf("sinusoidal") };
    this.train();
  }

  train(): void {
    this.run.start(this.engine, ...whoSchemes.map((scheme) => ({ ...this.setup, scheme })));
  }

  accuraciesOf(scheme: WhoScheme): number[] {
    return this.run.snapshots[whoSchemes.indexOf(scheme)]?.accuracies ?? [];
  }

  weightsOf(scheme: WhoScheme): Table | undefined {
    return this.run.snapshots[whoSchemes.indexOf(scheme)]?.weights;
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
  return pair;
}
