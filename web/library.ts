import { questionIds } from "./content/question-bank.ts";
import { firstTries } from "./features/classroom/first-tries.ts";
import { wordQuestionProblem } from "./features/classroom/question-files/problems.ts";
import { readQuestionFile } from "./features/classroom/question-files/read.ts";
import english from "./features/classroom/question-files/text/questionFiles.en.ts";
import { readReportFile } from "./features/classroom/report/read.ts";
import reportWords from "./features/classroom/report/text/reportFiles.en.ts";
import { PREDICTION } from "./features/quiz/report-ids.ts";

export type { Experiment } from "./engine/experiments.ts";
export { type Engine, loadEngine } from "./engine/public.ts";
export type { Rope } from "./engine/rope.ts";
export { splitWords } from "./engine/tokens/words.ts";
export type { Diagnosis, Hypothesis as TableReading, Verdict } from "./engine/tools.ts";
export type * from "./engine/types.ts";
export { EngineError } from "./engine/wasm/errors.ts";
export { limits } from "./engine/wasm/generated/catalog.ts";
export type { ProblemCode } from "./engine/wasm/problem-codes.ts";
export { readTable } from "./features/checker/array-files/read.ts";
export { loadModel, type Model, type ModelFiles } from "./features/models/decoder/load.ts";
export type { RunOptions, RunResult } from "./features/models/decoder/model.ts";
export type { Question } from "./features/quiz/questions.ts";
export type { Range } from "./support/ranges.ts";

/** GIFT, Aiken, Moodle XML, CSV or TSV. Each problem has its line, a code and a message. */
export function readQuestions(input: Uint8Array | ArrayBuffer | string) {
  const file = readQuestionFile(input);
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
  const { attempts, problems } = readReportFile(input, questionIds);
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
