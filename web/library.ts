import english from "./content/en/strings/questionFiles.ts";
import reportWords from "./content/en/strings/reportFiles.ts";
import { lessonIds } from "./content/lesson-ids.ts";
import { wordQuestionProblem } from "./content/question-problems.ts";
import { readQuestionFile } from "./formats/questions/read.ts";
import { readReportFile } from "./formats/report/read.ts";
import { firstTries } from "./quiz/first-tries.ts";
import { PREDICTION } from "./quiz/report-ids.ts";

export type { Experiment } from "./engine/experiments.ts";
export { type Engine, loadEngine } from "./engine/public.ts";
export type { Rope } from "./engine/rope.ts";
export type { Diagnosis, Hypothesis as TableReading, Verdict } from "./engine/tools.ts";
export type * from "./engine/types.ts";
export { readTable } from "./formats/tables/read.ts";
export { loadModel, type Model, type ModelFiles } from "./language-model/load.ts";
export type { RunOptions, RunResult } from "./language-model/model.ts";
export type { Question } from "./quiz/questions.ts";
export type { Range } from "./support/ranges.ts";
export { splitWords } from "./text/words.ts";
export { EngineError } from "./wasm/errors.ts";
export { limits } from "./wasm/generated/catalog.ts";
export type { ProblemCode } from "./wasm/problem-codes.ts";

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
  const { attempts, problems } = readReportFile(input, lessonIds);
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
