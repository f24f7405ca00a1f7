import { isCorrect, partialCredit } from "./grading.ts";
import { NO_RESPONSE, type Question, type Response } from "./questions.ts";

export interface Answer extends Response {
  /** How the present response was judged; absent while it is a draft. */
  correct?: boolean;
  /** How the first attempt was judged. The score counts this. */
  first?: boolean;
  /** The share of the mark that a first attempt earned without being right, if any. */
  credit?: number;
  /** What the first attempt was, once the question has been opened again. */
  firstTry?: Response;
  /** When it last changed, in milliseconds. Of two copies, the later one's response is shown. */
  at?: number;
  /** An LMS had no room for the text, so only another device has it. This is its fingerprint. */
  elsewhere?: string;
  /** What was written here in another tab or on another device, and has been replaced. */
  otherTexts?: string[];
  /** Only in the record of the hand-in: the answers as they were handed in. */
  answers?: Record<string, Answer>;
}

/**
 * A student's work, by question id. Answers to questions that this page does not have are kept as
 * they are. The student's name and notes are records too, so that they merge in the same way.
 */
export type Progress = ReadonlyMap<string, Answer>;

export const answerTo = (progress: Progress, { id }: Question): Answer =>
  progress.get(id) ?? NO_RESPONSE;

export const isChecked = (answer: Answer): boolean => answer.correct !== undefined;

/** What the first attempt was. Saves of version 1 do not always have it. */
export const firstTryOf = (answer: Answer): Response | undefined =>
  answer.firstTry ?? (answer.correct === answer.first ? answer : undefined);

/** Whether something was written that this device does not have. SCORM state P2 left no fingerprint. */
export const isElsewhere = (question: Question, answer: Answer): boolean =>
  answer.elsewhere !== undefined ||
  (question.kind === "essay" && isChecked(answer) && answer.text === "");

/** The questions that were checked between two states. */
export const newlyChecked = (
  questions: readonly Question[],
  before: Progress,
  after: Progress,
): Question[] =>
  questions.filter(
    (question) => isChecked(answerTo(after, question)) && !isChecked(answerTo(before, question)),
  );

const withAnswer = (progress: Progress, { id }: Question, answer: Answer): Progress =>
  new Map(progress).set(id, answer);

/** A checked answer stands, except that an own-words one takes its ticks after the check. */
export function respond(
  progress: Progress,
  question: Question,
  change: Partial<Response>,
): Progress {
  const answer = answerTo(progress, question);
  const elsewhere = change.text ? undefined : answer.elsewhere;
  if (!isChecked(answer))
    return withAnswer(progress, question, { ...answer, ...change, elsewhere });
  if (question.kind !== "essay" || !change.picks) return progress;
  const ticked = { ...answer, picks: change.picks };
  return withAnswer(progress, question, { ...ticked, correct: isCorrect(question, ticked) });
}

export function check(progress: Progress, question: Question): Progress {
  const answer = answerTo(progress, question);
  const correct = isCorrect(question, answer);
  if (answer.first !== undefined) return withAnswer(progress, question, { ...answer, correct });
  const credit = (!correct && partialCredit(question, answer)) || undefined;
  return withAnswer(progress, question, { ...answer, correct, first: correct, credit });
}

/** Opens questions for another attempt. The student's own words stay, to be improved. */
export function reopen(progress: Progress, questions: readonly Question[]): Progress {
  return questions.reduce((next, question) => {
    const answer = answerTo(next, question);
    const { picks, text, first, correct, firstTry, elsewhere } = answer;
    const isWritten = question.kind === "essay";
    const wasFirstTry = !isWritten && correct !== undefined && correct === first && !elsewhere;
    return withAnswer(next, question, {
      ...answer,
      picks: isWritten && question.task ? picks : [],
      text: isWritten ? text : "",
      correct: undefined,
      firstTry: firstTry ?? (wasFirstTry ? { picks, text } : undefined),
      elsewhere: isWritten ? elsewhere : undefined,
    });
  }, progress);
}

export function forget(progress: Progress, questions: readonly { id: string }[]): Progress {
  const ids = new Set(questions.map(({ id }) => id));
  return new Map([...progress].filter(([id]) => !ids.has(id)));
}
