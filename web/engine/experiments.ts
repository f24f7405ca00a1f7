import { zeros } from "./tables.ts";
import { type Alphabet, alphabetOf, cleanText, DIGITS, recordLength } from "./tokens/alphabet.ts";
import { DEFAULT_TEXT } from "./tokens/default-text.ts";
import { grammarLanguageOf, Vocabulary } from "./tokens/grammar.ts";
import type { Evaluation, ExperimentOptions, RopeScaling, Table } from "./types.ts";
import { asName, asNumber, asTable, complete, wrongType } from "./wasm/arguments.ts";
import { type Call, owning, type TrainingBindings } from "./wasm/boundary.ts";
import { EngineError } from "./wasm/errors.ts";
import { defaults, limits } from "./wasm/generated/catalog.ts";
import type {
  ExperimentData,
  ExperimentRequest,
  Experiment as NativeExperiment,
} from "./wasm/generated/native.js";

interface Scoring {
  /** The training length by default. */
  length?: number;
  /** Count positions from this one on. */
  from?: number;
  /** For this evaluation alone. The model must use RoPE. */
  ropeScaling?: RopeScaling;
}

/** One pass over one sequence. */
export interface Reading {
  /** Of each symbol, as the answer at the last token. */
  probabilities: Map<string, number>;
  /** The right answer, if the sequence has one. */
  right?: string;
  /** (layers · heads · query, key): every head's weights. */
  attention: Table;
}

/** One model on one task. Call `dispose` when done with it. */
export interface Experiment {
  readonly parameterCount: number;
  /** The greatest `length` that can be scored. */
  readonly longestEvaluation: number;
  /** Returns the last loss, or throws `diverged`. */
  train(steps: number): number;
  /** On examples that training never draws. Scoring does not change later training. */
  accuracy(options?: Scoring): number;
  evaluate(options?: Scoring): Evaluation;
  /**
   * For the embeddings and after each block: the mean error, in positions, of a linear guess of a
   * token's position from its state, fitted and scored on separate sequences.
   */
  probe(): number[];
  /** The model's answer at each character or word of a sequence, and the right one where there is one. */
  predict(sequence: string): { answers: string[]; targets: (string | undefined)[] };
  /** (query, key); the LSTM has none. */
  attention(options: { sequence: string; layer?: number; head?: number }): Table | undefined;
  /** The first rows of the table that the model adds, if it adds one. */
  positionTable(rows: number): Table | undefined;
  /** Each token stands at its coordinate, or else in order. */
  answer(sequence: string, coordinates?: number[]): Reading;
  /** For the task `who`: each layer's head and its mean weight. See core/lab/experiment.hpp. */
  clearestHeads(): Table;
  /** All that the model has learned, for a copy on another thread or one that trains at another length. */
  weights(): Table;
  loadWeights(weights: Table): void;
  /** Stretches RoPE's frequencies from now on, for weights that were trained at `trainedLength`. */
  rescale(scaling: RopeScaling, trainedLength: number): void;
  dispose(): void;
}

function requestOf(
  options: ExperimentOptions,
  program: Float64Array,
): [ExperimentRequest, ExperimentData, Alphabet] {
  const isWho = options?.task === "who";
  const request: ExperimentRequest = complete(isWho ? defaults.who : defaults.experiment, options);
  const { text: given, table } = options ?? {};
  const readsText = request.task === "text";
  const raw = readsText ? (given ?? DEFAULT_TEXT) : "";
  if (typeof raw !== "string") throw wrongType("text");
  if (raw.length > limits.text.max) {
    throw new EngineError({ code: "too_many_characters", argument: "text", range: limits.text });
  }
  const text = cleanText(raw);
  const words = isWho && new Vocabulary(grammarLanguageOf(request.language));
  const alphabet = words || (readsText ? alphabetOf(text) : DIGITS);
  const data = {
    symbols: alphabet.symbols.length,
    text: Float64Array.from(readsText ? alphabet.encode(text) : []),
    stride: recordLength(text),
    table: request.scheme === "table" ? asTable("table", table) : zeros(0, 0),
    program,
  };
  return [request, data, alphabet];
}

const unlessEmpty = (table: Table) => (table.rows > 0 ? table : undefined);

export function experimentBytes(
  call: Call<TrainingBindings>,
  options: ExperimentOptions,
  program: Float64Array,
): number {
  const [request, data] = requestOf(options, program);
  return call((native) => native.experimentBytes(request, data));
}

export function createExperiment(
  call: Call<TrainingBindings>,
  options: ExperimentOptions,
  program: Float64Array,
): Experiment {
  const [request, data, alphabet] = requestOf(options, program);
  const made = call((native) => native.experiment(request, data)) as NativeExperiment;
  const { use, dispose } = owning(call, made);
  const encode = (sequence: unknown) => {
    if (typeof sequence !== "string") throw wrongType("sequence");
    return Float64Array.from(alphabet.encode(cleanText(sequence)));
  };
  const evaluate = (options?: Scoring) => {
    const { length = request.length, from = 0, ropeScaling } = options ?? {};
    return use((experiment) =>
      ropeScaling
        ? experiment.evaluateRescaled(asNumber(length), asNumber(from), {
            type: asName(ropeScaling.type),
            factor: asNumber(ropeScaling.factor),
          })
        : experiment.evaluate(asNumber(length), asNumber(from)),
    );
  };
  const predict = (sequence: string) => {
    const { answers, targets } = use((experiment) => experiment.predict(encode(sequence)));
    return {
      answers: Array.from(answers, (id) => alphabet.symbols[id] ?? ""),
      targets: Array.from(targets, (id) => alphabet.symbols[id]),
    };
  };
  return {
    parameterCount: made.parameterCount(),
    longestEvaluation: made.longestEvaluation(),
    train: (steps) => use((experiment) => experiment.train(asNumber(steps))),
    accuracy: (options) => evaluate(options).accuracy,
    evaluate,
    probe: () => [...use((experiment) => experiment.probe())],
    predict,
    attention: (options) =>
      unlessEmpty(
        use((experiment) =>
          experiment.attention(
            encode(options?.sequence),
            asNumber(options.layer ?? 0),
            asNumber(options.head ?? 0),
          ),
        ),
      ),
    positionTable: (rows) =>
      unlessEmpty(use((experiment) => experiment.positionTable(asNumber(rows)))),
    answer(sequence, coordinates = []) {
      const { attention, probabilities } = use((experiment) =>
        experiment.reading(encode(sequence), Float64Array.from(coordinates)),
      );
      const { values } = probabilities;
      return {
        probabilities: new Map(alphabet.symbols.map((symbol, id) => [symbol, values[id] ?? 0])),
        right: predict(sequence).targets.at(-1),
        attention,
      };
    },
    clearestHeads: () => use((experiment) => experiment.clearestHeads()),
    weights: () => use((experiment) => experiment.weights()),
    loadWeights: (weights) => use((experiment) => experiment.loadWeights(weights)),
    rescale: (scaling, trainedLength) =>
      use((experiment) => experiment.rescale(scaling, trainedLength)),
    dispose,
  };
}
