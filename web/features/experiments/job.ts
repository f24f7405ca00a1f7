import type { Experiment } from "../../engine/experiments.ts";
import type { Trainer } from "../../engine/trainer.ts";
import type { ExperimentOptions, Table } from "../../engine/types.ts";
import { problemOf } from "../../engine/wasm/errors.ts";
import { constants } from "../../engine/wasm/generated/catalog.ts";
import type { Job } from "../../runtime/jobs/job.ts";

const CURVE_POINTS = 50;
/** The lengths that a trained model is tried on, in training lengths; and a grid's further rows. */
const LENGTHS = [0.5, 1, 1.25, 1.5, 2, 3, 4];
const MORE_ROWS = [0, 1, 2, 3];

/** One entrant on one seed. */
export interface EntrantPlan {
  options: ExperimentOptions & { length: number };
  steps: number;
  reportsTable?: boolean;
  reportsProbe?: boolean;
}

export interface Measurement {
  step: number;
  length: number;
  /** The first position that counts. */
  from: number;
  accuracy: number;
  loss: number;
}

/** All that has been measured of one model so far. */
export interface EntrantRun {
  curve: Measurement[];
  divergedAt?: number;
  /** These three come once training ends. The last two are on longer sequences. */
  byLength: Measurement[];
  byPosition: number[];
  unseen?: Measurement;
  /** The position probe's error at each depth, if the plan asks for it. */
  byDepth?: number[];
  /** The table that the model adds, if the plan asks for it. */
  table?: Table;
}

export interface Probe {
  sequence: string;
  /** Where to read the attention weights, if anywhere. */
  attention?: { layer: number; head: number };
}

export type Probed = ReturnType<Experiment["predict"]> & { attention?: Table };

/** The training steps between two points of a curve. Scoring costs about three steps, so not too few. */
export const intervalOf = (steps: number): number =>
  Math.max(Math.ceil(steps / CURVE_POINTS), Math.min(10, Math.ceil(steps / 10)));

const isGrid = ({ task, scheme }: EntrantPlan["options"]) =>
  task === "above" || scheme.endsWith("2d");

/** The length that is scored position by position: twice the trained one, or the next larger grid. */
export const lengthByPosition = ({ task, length }: { task?: string; length: number }): number =>
  task === "above" ? (length ** 0.5 + 1) ** 2 : 2 * length;

function lengthsToTry(options: EntrantPlan["options"], model: Experiment): number[] {
  const { length: trained, task } = options;
  // Part of a record has no layout to follow.
  const shortest = task === "form" ? trained : 2;
  const lengths = isGrid(options)
    ? MORE_ROWS.map((more) => (trained ** 0.5 + more) ** 2)
    : LENGTHS.map((times) => Math.round(times * trained));
  return [...new Set(lengths)].filter(
    (length) => length >= shortest && length <= model.longestEvaluation,
  );
}

/** Trains and scores one model. How the work is sliced has no effect on the numbers. */
export function entrantRun(engine: Trainer, plan: EntrantPlan) {
  const { options, steps, reportsTable, reportsProbe } = plan;
  const model = engine.experiment(options);
  const trained = options.length;
  const run: EntrantRun = { curve: [], byLength: [], byPosition: [] };
  let step = 0;

  function measure(length: number, from = 0): Measurement {
    const { accuracy, loss, byPosition } = model.evaluate({ length, from });
    if (length === lengthByPosition(options) && from === 0) run.byPosition = [...byPosition];
    return { step, length, from, accuracy, loss };
  }

  function* train(): Generator<"checkpoint" | undefined> {
    run.curve.push(measure(trained));
    while (step < steps) {
      yield step > 0 ? "checkpoint" : undefined;
      for (const next = Math.min(step + intervalOf(steps), steps); step < next; ) {
        step++;
        model.train(1);
        yield;
      }
      run.curve.push(measure(trained));
    }
  }

  function* work(): Generator<"checkpoint" | undefined> {
    try {
      yield* train();
      if (reportsProbe) run.byDepth = model.probe();
      for (const length of lengthsToTry(options, model)) {
        run.byLength.push(measure(length));
        yield;
      }
      if (!isGrid(options) && 2 * trained <= model.longestEvaluation)
        run.unseen = measure(2 * trained, trained);
    } catch (error) {
      const { code } = problemOf(error);
      if (code === "diverged") run.divergedAt = step;
      // A student's formula may have no value past the training length.
      else if (code !== "cell_not_finite") throw error;
    }
  }

  const isSound = () => run.divergedAt === undefined;
  const queries = {
    probe: ({ sequence, attention }: Probe): Probed | undefined =>
      isSound()
        ? {
            ...model.predict(sequence),
            attention: attention && model.attention({ sequence, ...attention }),
          }
        : undefined,
  };

  return {
    work: work(),
    queries,
    snapshot: (): EntrantRun => ({
      ...structuredClone(run),
      table:
        reportsTable && isSound()
          ? model.positionTable(constants.longestInLengths * trained)
          : undefined,
    }),
    dispose: model.dispose,
  } satisfies Job<EntrantRun, typeof queries>;
}

export const jobs = { entrantRun };

declare module "../../runtime/jobs/runner.ts" {
  interface Jobs {
    entrantRun: typeof entrantRun;
  }
}
