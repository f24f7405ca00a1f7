import english from "./content/en/strings/questionFiles.ts";
import { readQuestionFile } from "./formats/questions/read.ts";

export type { Engine } from "./engine/engine.ts";
export { EngineError } from "./engine/errors.ts";
export type { Experiment } from "./engine/experiments.ts";
export { limits } from "./engine/generated/catalog.ts";
export { loadEngine } from "./engine/load.ts";
export type { Diagnosis, Rope, TableReading, Verdict } from "./engine/tools.ts";
export type * from "./engine/types.ts";
export { splitWords } from "./engine/words.ts";
export { readTable } from "./formats/tables/read.ts";
export type { Question } from "./quiz/questions.ts";
export type { Range } from "./support/ranges.ts";

/** GIFT, Aiken, CSV or TSV, told apart by content. Each problem has its line, a code and a message. */
export function readQuestions(input: Uint8Array | ArrayBuffer | string) {
  const { questions, problems } = readQuestionFile(input);
  return {
    questions,
    problems: problems.map((problem) => ({ ...problem, message: english.causes[problem.code] })),
  };
}
