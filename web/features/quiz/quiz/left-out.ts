// What a teacher set that the quiz cannot use. Students learn that it is missing, and the author why.

import type { Locale } from "../../../content/locale.ts";
import { notice } from "../../../ui/controls/messages.ts";
import { losesQuestion, wordQuestionProblem } from "../../classroom/question-files/problems.ts";
import { readTasks, taskNames } from "../tasks.ts";
import { teachersQuestions } from "../teachers-questions.ts";
import { readWeights } from "../weights.ts";
import type { Values } from "./settings.ts";

const MOST_LISTED_LINES = 10;

/** Questions are named by line, because their text could give a key away. */
export function leftOut(locale: Locale, { questions, tasks, weights }: Values): unknown[] {
  const text = locale.text.quiz;
  const lost = teachersQuestions(questions).problems.filter(losesQuestion);
  const lines = [...new Set(lost.map(({ line }) => line))];
  const listed = lines.slice(0, MOST_LISTED_LINES).join(", ");
  const more = lines.length > MOST_LISTED_LINES ? "…" : "";
  return [
    ...(lines.length > 0
      ? [locale.fill(text.leftOut, { count: lines.length, lines: listed + more })]
      : []),
    ...readTasks(tasks).unknown.map(
      (name) => `${name}: ${locale.explain({ code: "unknown_choice", choices: [...taskNames] })}`,
    ),
    ...readWeights(weights).refused.map((entry) => locale.fill(text.badWeight, { entry })),
  ].map((words) => notice(words));
}

/** The causes are for the author of the page, so they go to the console. */
export function warnAuthor(locale: Locale, questions: string): void {
  const { questionFiles } = locale.text;
  const lines = teachersQuestions(questions).problems.map(
    (problem) =>
      `${locale.fill(questionFiles.atLine, { line: problem.line })} ${wordQuestionProblem(questionFiles, problem)}`,
  );
  if (lines.length > 0) console.warn(["posenc-quiz:", ...lines].join("\n"));
}
