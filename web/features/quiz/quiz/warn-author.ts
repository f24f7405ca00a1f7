import type { Locale } from "../../../content/locale.ts";
import { wordQuestionProblem } from "../../classroom/question-files/problems.ts";
import { teachersQuestions } from "../bank.ts";

/** A student can do nothing about a teacher's file, so its problems go to the console. */
export function warnAuthor(locale: Locale, questions: string): void {
  const { questionFiles } = locale.text;
  const lines = teachersQuestions(questions).problems.map(
    (problem) =>
      `${locale.fill(questionFiles.atLine, { line: problem.line })} ${wordQuestionProblem(questionFiles, problem)}`,
  );
  if (lines.length > 0) console.warn(["posenc-quiz:", ...lines].join("\n"));
}
