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

const answersOf = (progress: Progress, { question, twin }: Item): Answer[] =>
  [question, ...(twin ? [twin] : [])].map((each) => answerTo(progress, each));

const isRetried = (answer: Answer) => !isChecked(answer) && answer.first !== undefined;

/** The first item from here on that waits for an answer; one past the last if none does. */
export function nextOpen(items: readonly Item[], progress: Progress, from: number): number {
  const isOpen = (answers: Answer[]) => !answers.some(isChecked) || answers.some(isRetried);
  const found = items.findIndex(
    (item, index) => index >= from && isOpen(answersOf(progress, item)),
  );
  return found < 0 ? items.length : found;
}

/** Which of an item's two ways is being tried again, if one is. */
export const retriedWay = (progress: Progress, item: Item): Question | undefined =>
  item.twin && [item.question, item.twin].find((way) => isRetried(answerTo(progress, way)));

export const verdictOn = (progress: Progress, item: Item): boolean | undefined =>
  answersOf(progress, item).find(isChecked)?.correct;
