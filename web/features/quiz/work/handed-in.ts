// In a graded quiz every answer is a draft until the hand-in. The hand-in is one more record, which
// holds the answers as they then stood. It is written once, so no later draft can change a mark.

import { isComplete } from "../grading.ts";
import { type Answer, answerTo, check, isChecked, type Progress } from "../progress.ts";
import { NO_RESPONSE, type Question } from "../questions.ts";
import { isTask } from "../tasks.ts";

export const HANDED_IN = "handed-in";

export function handedIn(progress: Progress): Progress | undefined {
  const answers = progress.get(HANDED_IN)?.answers;
  return answers && new Map(Object.entries(answers));
}

/** The work, with this as its hand-in unless it has one. */
export const withHandIn = (progress: Progress, answers: Progress): Progress =>
  progress.get(HANDED_IN)?.answers
    ? progress
    : new Map(progress).set(HANDED_IN, { ...NO_RESPONSE, answers: Object.fromEntries(answers) });

/** Whether a draft is enough to be graded. */
export const isAnswered = (question: Question, answer: Answer): boolean =>
  isTask(question)
    ? isChecked(answer)
    : isComplete(question, answer) || answer.elsewhere !== undefined;

/** The work without these questions' verdicts, which it has if the quiz was not always graded. */
export function asDrafts(progress: Progress, questions: readonly Question[]): Progress {
  const drafts = new Map(progress);
  for (const question of questions) {
    const { correct, first, credit: _, firstTry: _tried, ...draft } = answerTo(progress, question);
    if (!isTask(question) && (first ?? correct) !== undefined) drafts.set(question.id, draft);
  }
  return drafts;
}

/** The latest answer to each question, judged. What has been written for a task goes in with it. */
export function judged(progress: Progress, questions: readonly Question[]): Progress {
  const drafts = asDrafts(progress, questions);
  const ids = new Set(questions.map(({ id }) => id));
  return questions
    .filter((question) => isComplete(question, answerTo(drafts, question)))
    .reduce(check, new Map([...drafts].filter(([id]) => ids.has(id))));
}
