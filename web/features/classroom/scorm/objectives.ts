import type { Progress } from "../../quiz/progress.ts";
import type { Question } from "../../quiz/questions.ts";
import { resultOf, scoreOf } from "../../quiz/score.ts";

/** A `cmi.objectives` entry for each chapter that has graded questions, and one for the teacher's own. */
export function objectivesOf(
  questions: readonly Question[],
  progress: Progress,
  pass: number,
  isHandedIn: boolean,
): Record<string, string> {
  const graded = questions.filter(({ kind }) => kind !== "essay");
  const chapters = [...new Set(graded.map(({ chapter }) => chapter))];
  const entries = chapters.flatMap((chapter, at) => {
    const own = graded.filter((question) => question.chapter === chapter);
    const { percent, isComplete, passed } = resultOf(own, progress, pass);
    const isBegun = isHandedIn || scoreOf(own, progress).answered > 0;
    const outcome = passed ? "passed" : "failed";
    return Object.entries({
      id: chapter || "teacher",
      ...(isBegun && { "score.min": 0, "score.max": 100, "score.raw": percent }),
      status: isComplete || isHandedIn ? outcome : isBegun ? "incomplete" : "not attempted",
    }).map(([name, value]) => [`cmi.objectives.${at}.${name}`, String(value)]);
  });
  return Object.fromEntries(entries);
}
