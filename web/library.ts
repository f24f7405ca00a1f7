// The public library: what docs/library.md, checker.md and models.md show, and nothing else.

import { questionIds } from "./content/question-bank.ts";
import type { Engine as PageEngine } from "./engine/engine.ts";
import type { Experiment as PageExperiment } from "./engine/experiments.ts";
import { loadEngine as loadPageEngine } from "./engine/load.ts";
import { type Rope, ropeFromConfig } from "./engine/rope.ts";
import type { ExperimentOptions } from "./engine/types.ts";
import { warningOfUnknownOptions } from "./engine/unknown-options.ts";
import { firstTries } from "./features/classroom/first-tries.ts";
import { wordQuestionProblem } from "./features/classroom/question-files/problems.ts";
import { questionTextIn, readQuestionFile } from "./features/classroom/question-files/read.ts";
import english from "./features/classroom/question-files/text/questionFiles.en.ts";
import { readReportFile } from "./features/classroom/report/read.ts";
import reportWords from "./features/classroom/report/text/reportFiles.en.ts";
import { PREDICTION } from "./features/quiz/report-ids.ts";
import { readProse } from "./support/files/prose.heavy.ts";

export type {
  Diagnosis,
  Hypothesis as TableReading,
  Measured,
  Verdict,
} from "./engine/diagnosis.ts";
export type { Rope } from "./engine/rope.ts";
export type {
  Architecture,
  BucketOptions,
  CellArithmetic,
  Components,
  EncodingOptions,
  Evaluation,
  ExperimentOptions,
  FixedScheme,
  Join,
  Layout,
  Pairing,
  RopeScaling,
  RotaryOptions,
  Scheme,
  Slips,
  Table,
  TableOptions,
  Task,
  VectorOptions,
} from "./engine/types.ts";
export { EngineError } from "./engine/wasm/errors.ts";
export { limits } from "./engine/wasm/generated/catalog.ts";
export type { ProblemCode } from "./engine/wasm/problem-codes.ts";
export { readTable } from "./features/checker/array-files/read.ts";
export { loadModel, type Model, type ModelFiles } from "./features/models/decoder/load.ts";
export type { RunOptions, RunResult } from "./features/models/decoder/model.ts";
export type { Question } from "./features/quiz/questions.ts";
export type { Range } from "./support/ranges.ts";

const ENGINE_FUNCTIONS = [
  "table",
  "vector",
  "explainSinusoid",
  "rotate",
  "alibiSlopes",
  "t5Bucket",
  "compareRows",
  "principalComponents",
  "spectrum",
  "diagnose",
] as const;

const EXPERIMENT_MEMBERS = [
  "probe",
  "parameterCount",
  "longestEvaluation",
  "train",
  "accuracy",
  "evaluate",
  "predict",
  "attention",
  "positionTable",
  "dispose",
] as const;

/** One model on one task. Call `dispose` when done with it. */
export type Experiment = Pick<PageExperiment, (typeof EXPERIMENT_MEMBERS)[number]>;

export interface Engine extends Pick<PageEngine, (typeof ENGINE_FUNCTIONS)[number]> {
  experiment(options: ExperimentOptions): Experiment;
  /** RoPE's frequencies, from a parsed config.json. */
  ropeFromConfig(config: unknown, sequenceLength?: number | null): Rope;
}

const pick = <Whole, Name extends keyof Whole>(whole: Whole, names: readonly Name[]) =>
  Object.fromEntries(names.map((name) => [name, whole[name]])) as Pick<Whole, Name>;

/** A new engine, with memory of its own. The WebAssembly is inside this module: nothing is fetched. */
export async function loadEngine(): Promise<Engine> {
  const engine = await loadPageEngine();
  return warningOfUnknownOptions<Engine>(
    {
      ...pick(engine, ENGINE_FUNCTIONS),
      experiment: (options) =>
        warningOfUnknownOptions(pick(engine.experiment(options), EXPERIMENT_MEMBERS)),
      ropeFromConfig: (config, length) => ropeFromConfig(engine.call, config, length),
    },
    ["diagnose", "ropeFromConfig"],
  );
}

/** GIFT, Aiken, Moodle XML, CSV or TSV. Each problem has its line, a code and a message. */
export function readQuestions(input: Uint8Array | ArrayBuffer | string) {
  const text = typeof input === "string" ? input : questionTextIn(input, readProse);
  const file = typeof text === "string" ? readQuestionFile(text) : text;
  const problems = file.problems.map((problem) => ({
    ...problem,
    message: wordQuestionProblem(english, problem),
  }));
  return { ...file, problems };
}

/**
 * Moodle's interactions report of a SCORM package, as downloaded or saved again by a spreadsheet.
 * `attempts` is their number. Each student counts once for a question, by their earliest answer.
 */
export function readReport(input: Uint8Array | ArrayBuffer | string) {
  const { attempts, problems } = readReportFile(input, questionIds, readProse);
  return {
    attempts: attempts.length,
    questions: [...firstTries(attempts)]
      .filter(([id]) => !id.endsWith(PREDICTION))
      .map(([id, tries]) => ({
        id,
        answered: tries.length,
        rightFirst: tries.filter(({ isRight }) => isRight).length,
      })),
    problems: problems.map((problem) => ({
      ...problem,
      message: reportWords[problem.code].replace("{found}", () => problem.found ?? ""),
    })),
  };
}
