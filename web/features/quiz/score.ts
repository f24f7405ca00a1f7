import { partialCredit } from "./grading.ts";
import { type Answer, answerTo, isChecked, type Progress } from "./progress.ts";
import type { OwnWords, Question } from "./questions.ts";
import { weightOf } from "./weights.ts";

export interface Score {
  /** These three count the questions that the page grades, by their first attempts. */
  total: number;
  answered: number;
  right: number;
  /** The weight of each right answer and the partial credit of the others, out of `possible`. */
  points: number;
  possible: number;
  /** Essays with no answer yet. The own-words form of another question is an extra, and not owed. */
  unwritten: number;
  /** Own-words answers, which the student checks, stay apart. */
  selfChecked: { answered: number; points: number; ticked: number };
  /** Scored questions whose latest answer fell short. */
  missed: Question[];
}

/** So that 0.1 and 0.2 make 0.3. */
const tidied = (sum: number) => Number(sum.toFixed(6));

export function scoreOf(questions: readonly Question[], progress: Progress): Score {
  const score: Score = {
    total: 0,
    answered: 0,
    right: 0,
    points: 0,
    possible: 0,
    unwritten: 0,
    selfChecked: { answered: 0, points: 0, ticked: 0 },
    missed: [],
  };
  for (const question of questions) {
    const answer = answerTo(progress, question);
    if (question.kind !== "essay") {
      if (answer.correct === false) score.missed.push(question);
      score.total++;
      score.answered += Number(answer.first !== undefined);
      score.right += Number(answer.first === true);
      score.points += weightOf(question) * (answer.first ? 1 : (answer.credit ?? 0));
      score.possible += weightOf(question);
    } else if (!isChecked(answer)) {
      score.unwritten += Number(!question.twin && answer.first === undefined);
    } else {
      score.selfChecked.answered++;
      score.selfChecked.points += question.keyPoints.length;
      score.selfChecked.ticked += question.task ? 0 : answer.picks.length;
    }
  }
  return { ...score, points: tidied(score.points), possible: tidied(score.possible) };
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
  const { right, points, possible, total, answered, selfChecked } = scoreOf(questions, progress);
  return {
    right,
    total,
    percent: total > 0 ? Math.round((10_000 * points) / possible) / 100 : undefined,
    isComplete: total > 0 ? answered === total : selfChecked.answered === questions.length,
    passed: 100 * points + 1e-9 >= pass * possible,
  };
}

/** A question, and the other way of answering it if it has one. */
export interface Item {
  question: Question;
  twin?: OwnWords;
}

export function itemsOf(questions: readonly Question[]): Item[] {
  const twins = new Map(
    questions.flatMap((each) => (each.kind === "essay" && each.twin ? [[each.twin, each]] : [])),
  );
  return questions
    .filter((question) => !(question.kind === "essay" && question.twin))
    .map((question) => ({ question, twin: twins.get(question.id) }));
}

const isRetried = (answer: Answer) => !isChecked(answer) && answer.first !== undefined;

/** The own-words form is an extra: it never answers its item, and is owed only while being rewritten. */
const isOpen = (progress: Progress, { question, twin }: Item): boolean =>
  !isChecked(answerTo(progress, question)) || Boolean(twin && isRetried(answerTo(progress, twin)));

/** The first item from here on that waits for an answer; one past the last if none does. */
export function nextOpen(items: readonly Item[], progress: Progress, from: number): number {
  const found = items.findIndex((item, index) => index >= from && isOpen(progress, item));
  return found < 0 ? items.length : found;
}

/** The same, but going round to those that were skipped. */
export function nextOwed(items: readonly Item[], progress: Progress, from: number): number {
  const ahead = nextOpen(items, progress, from);
  return ahead < items.length ? ahead : nextOpen(items, progress, 0);
}

/** Which of an item's two ways is being tried again, if one is. */
export const retriedWay = (progress: Progress, item: Item): Question | undefined =>
  item.twin && [item.question, item.twin].find((way) => isRetried(answerTo(progress, way)));

export type Verdict = "right" | "partial" | "wrong";

export function verdictOf(question: Question, answer: Answer): Verdict | undefined {
  if (!isChecked(answer)) return undefined;
  return answer.correct ? "right" : partialCredit(question, answer) > 0 ? "partial" : "wrong";
}
