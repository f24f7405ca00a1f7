import type { Engine } from "../engine/engine.ts";
import type { Experiment } from "../engine/experiments.ts";
import type { Evaluation, ExperimentOptions, Scheme, Spread } from "../engine/types.ts";
import { EngineError } from "../wasm/errors.ts";

/** The accuracy at which a task counts as solved. */
export const SOLVED = 0.95;
/** The lengths that a trained model is tried on, in training lengths. */
const LENGTHS = [0.5, 1, 1.25, 1.5, 2, 3, 4];

export interface Scores {
  accuracy: Spread;
  loss: Spread;
}

/** How one scheme fared, over all its seeds. */
export interface Outcome {
  scheme: Scheme;
  curve: (Scores & { step: number })[];
  /** The first scored step at which the task was solved; Infinity if none. */
  solvedAt?: Spread;
  /** The loss at the point of the curve where it was lowest. */
  lowestLoss?: Spread;
  divergedAt?: number;
  /** These three come once training ends. The last two are on twice the training length. */
  byLength: (Scores & { length: number })[];
  byPosition: { position: number; accuracy: Spread }[];
  unseen?: Scores;
}

/** One measurement of one model. */
export interface Reading {
  scheme: Scheme;
  seed: number;
  step: number;
  length: number;
  from: number;
  accuracy: number;
  loss: number;
}

type Pieces<Result = void> = Generator<undefined, Result>;

/** One scheme's models, one a seed, trained in step with each other. */
export class Contender {
  readonly outcome: Outcome;
  readonly readings: Reading[] = [];
  readonly #models: Experiment[] = [];
  readonly #solvedAt: number[];
  #step = 0;

  constructor(
    private readonly engine: Engine,
    private readonly options: ExperimentOptions & { length: number },
    private readonly seeds: readonly number[],
  ) {
    this.outcome = { scheme: options.scheme, curve: [], byLength: [], byPosition: [] };
    this.#solvedAt = seeds.map(() => Infinity);
  }

  /** The first seed's model, while it is sound. */
  get model(): Experiment | undefined {
    return this.outcome.divergedAt === undefined ? this.#models[0] : undefined;
  }

  *trainTo(step: number): Pieces {
    for (const seed of this.seeds.slice(this.#models.length)) {
      this.#models.push(this.engine.experiment({ ...this.options, seed }));
      yield;
    }
    yield* this.#unlessDiverged(this.#trainAndScore(step));
  }

  finish(): Pieces {
    return this.#unlessDiverged(this.#scoreOtherLengths());
  }

  dispose(): void {
    for (const model of this.#models) model.dispose();
  }

  *#unlessDiverged(work: Pieces): Pieces {
    try {
      if (this.outcome.divergedAt === undefined) yield* work;
    } catch (error) {
      if (!(error instanceof EngineError && error.code === "diverged")) throw error;
      this.outcome.divergedAt = this.#step;
    }
  }

  *#trainAndScore(step: number): Pieces {
    while (this.#step < step) {
      this.#step++;
      for (const model of this.#models) {
        model.train(1);
        yield;
      }
    }
    const evaluations = yield* this.#evaluate(this.options.length);
    const scores = this.#scores(evaluations);
    this.outcome.curve.push({ step, ...scores });
    if (scores.loss.median < (this.outcome.lowestLoss?.median ?? Infinity))
      this.outcome.lowestLoss = scores.loss;
    for (const [index, { accuracy }] of evaluations.entries()) {
      if (accuracy >= SOLVED && this.#solvedAt[index] === Infinity) this.#solvedAt[index] = step;
    }
    this.outcome.solvedAt = this.engine.spread(this.#solvedAt);
  }

  *#scoreOtherLengths(): Pieces {
    const trained = this.options.length;
    const lengths = new Set(LENGTHS.map((times) => Math.round(times * trained)));
    for (const length of lengths) {
      // Part of a record has no layout to follow.
      const isScorable = length >= (this.options.task === "form" ? trained : 2);
      if (!isScorable || length > (this.model?.longestEvaluation ?? 0)) continue;
      const evaluations = yield* this.#evaluate(length);
      this.outcome.byLength.push({ length, ...this.#scores(evaluations) });
      if (length === 2 * trained) this.#keepPositions(evaluations, length);
    }
    this.outcome.unseen = this.#scores(yield* this.#evaluate(2 * trained, trained));
  }

  #keepPositions(evaluations: Evaluation[], length: number): void {
    for (let position = 0; position < length; position++) {
      const accuracies = evaluations.map(({ byPosition }) => byPosition[position] ?? Number.NaN);
      if (accuracies.some(Number.isNaN)) continue;
      this.outcome.byPosition.push({ position, accuracy: this.engine.spread(accuracies) });
    }
  }

  *#evaluate(length: number, from = 0): Pieces<Evaluation[]> {
    const evaluations: Evaluation[] = [];
    const isRepeat =
      length === this.options.length && this.outcome.curve.at(-1)?.step === this.#step;
    for (const [index, model] of this.#models.entries()) {
      const evaluation = model.evaluate({ length, from });
      const { accuracy, loss } = evaluation;
      const seed = this.seeds[index] ?? 0;
      if (!isRepeat)
        this.readings.push({
          scheme: this.options.scheme,
          seed,
          step: this.#step,
          length,
          from,
          accuracy,
          loss,
        });
      evaluations.push(evaluation);
      yield;
    }
    return evaluations;
  }

  #scores(evaluations: Evaluation[]): Scores {
    return {
      accuracy: this.engine.spread(evaluations.map(({ accuracy }) => accuracy)),
      loss: this.engine.spread(evaluations.map(({ loss }) => loss)),
    };
  }
}
