import { answerTo, isChecked, type Progress } from "./progress.ts";
import type { Question } from "./questions.ts";
import { isTask } from "./tasks.ts";

export interface Score {
  /** These four count the questions that the page grades, by their first attempts. */
  total: number;
  answered: number;
  right: number;
  /** One for each right answer, and the partial credit of the others. */
  points: number;
  /** Essays with no answer yet. The own-words form of another question is an extra, and not owed. */
  unwritten: number;
  /** Own-words answers, which the student checks, stay apart. */
  selfChecked: { answered: number; points: number; ticked: number };
  /** Questions whose latest answer fell short. */
  missed: Question[];
}

export function scoreOf(questions: readonly Question[], progress: Progress): Score {
  const score: Score = {
    total: 0,
    answered: 0,
    right: 0,
    points: 0,
    unwritten: 0,
    selfChecked: { answered: 0, points: 0, ticked: 0 },
    missed: [],
  };
  for (const question of questions) {
    const answer = answerTo(progress, question);
    if (answer.correct === false && !isTask(question)) score.missed.push(question);
    if (question.kind !== "essay") {
      score.total++;
      score.answered += Number(answer.first !== undefined);
      score.right += Number(answer.first === true);
      score.points += answer.first ? 1 : (answer.credit ?? 0);
    } else if (!isChecked(answer)) {
      score.unwritten += Number(!question.twin && answer.first === undefined);
    } else {
      score.selfChecked.answered++;
      score.selfChecked.points += question.keyPoints.length;
      score.selfChecked.ticked += question.task ? 0 : answer.picks.length;
    }
  }
  return score;
}

export interface Result {
  right: number;
  total: number;
  /** To two decimals; absent if the page grades none of the questions. */
  percent?: number;
  isComplete: boolean;
  passed: boolean;
}

/** The grade, against a pass mark in percent. */
export function resultOf(questions: readonly Question[], progress: Progress, pass: number): Result {
  const { right, points, total, answered, selfChecked } = scoreOf(questions, progress);
  return {
    right,
    total,
    percent: total > 0 ? Math.round((10_000 * points) / total) / 100 : undefined,
    isComplete: total > 0 ? answered === total : selfChecked.answered === questions.length,
    passed: 100 * points + 1e-9 >= pass * total,
  };
}
