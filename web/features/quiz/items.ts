import { partialCredit } from "./grading.ts";
import { type Answer, answerTo, isChecked, type Progress } from "./progress.ts";
import type { OwnWords, Question } from "./questions.ts";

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
