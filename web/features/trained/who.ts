import type { Engine } from "../../engine/engine.ts";
import type { Table } from "../../engine/types.ts";
import type { WhoModel, WhoOptions } from "../../engine/who-models.ts";
import { type Host, JobRun } from "../../runtime/jobs/job-run.ts";

const whoSchemes = ["none", "sinusoidal"] as const;

export type WhoScheme = (typeof whoSchemes)[number];

type Setup = Omit<WhoOptions, "scheme">;

/** The least time for each mark, so that a fast device still shows the models learning. */
const PACE_MILLISECONDS = 40;

/** The two models of the task `who`. Workers train them, and the page questions its own copies. */
export class WhoPair implements Host {
  readonly isConnected = true;
  readonly figures = new Set<Host>();
  readonly models: Record<WhoScheme, WhoModel>;
  readonly run = new JobRun(this, "whoTraining", undefined, PACE_MILLISECONDS);

  constructor(
    private readonly engine: Engine,
    private readonly setup: Setup,
  ) {
    const copyOf = (scheme: WhoScheme) => engine.internals.whoModel({ ...setup, scheme });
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

  /** No one element owns the run: the last figure to leave ends it. */
  addController(): void {}

  requestUpdate(): void {
    for (const scheme of whoSchemes) {
      const weights = this.weightsOf(scheme);
      if (weights) this.models[scheme].loadWeights(weights);
    }
    for (const figure of this.figures) figure.requestUpdate();
  }

  dispose(): void {
    this.run.stop();
    for (const model of Object.values(this.models)) model.dispose();
  }
}

const pairs = new Map<string, WhoPair>();

/** A figure's hold on a pair. Figures with the same language and seed share one. */
export class WhoLink {
  #key = "";

  constructor(private readonly host: Host) {
    host.addController(this);
  }

  get pair(): WhoPair | undefined {
    return pairs.get(this.#key);
  }

  follow(engine: Engine, setup: Setup): void {
    const key = `${setup.language} ${setup.seed}`;
    if (key === this.#key || !this.host.isConnected) return;
    this.hostDisconnected();
    const pair = pairs.get(key) ?? new WhoPair(engine, setup);
    pair.figures.add(this.host);
    pairs.set(key, pair);
    this.#key = key;
  }

  hostDisconnected(): void {
    const { pair } = this;
    pair?.figures.delete(this.host);
    if (pair?.figures.size === 0) {
      pair.dispose();
      pairs.delete(this.#key);
    }
    this.#key = "";
  }
}
