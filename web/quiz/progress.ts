import { isCorrect, partialCredit } from "./grading.ts";
import { NO_RESPONSE, type Question, type Response } from "./questions.ts";

const VERSION = 1;

export interface Answer extends Response {
  /** How the present response was judged; absent while it is a draft. */
  correct?: boolean;
  /** How the first attempt was judged. The score counts this. */
  first?: boolean;
  /** The share of the mark that a first attempt earned without being right, if any. */
  credit?: number;
  /** What a wrong first attempt was, once the question has been opened again. */
  firstTry?: Response;
}

/** By question id. Answers to questions that this page does not have are kept as they are. */
export type Progress = ReadonlyMap<string, Answer>;

export const answerTo = (progress: Progress, { id }: Question): Answer =>
  progress.get(id) ?? NO_RESPONSE;

export const isChecked = (answer: Answer): boolean => answer.correct !== undefined;

/** What the first attempt was. A right one is not kept once it is retried, nor any in a released save. */
export const firstTryOf = (answer: Answer): Response | undefined =>
  answer.firstTry ?? (answer.correct === answer.first ? answer : undefined);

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
  if (!isChecked(answer)) return withAnswer(progress, question, { ...answer, ...change });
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
    const { picks, text, first, credit, correct, firstTry } = answerTo(next, question);
    const isWritten = question.kind === "essay";
    const wasFirstTry = !isWritten && first === false && correct === false;
    return withAnswer(next, question, {
      picks: isWritten && question.task ? picks : [],
      text: isWritten ? text : "",
      first,
      credit,
      firstTry: firstTry ?? (wasFirstTry ? { picks, text } : undefined),
    });
  }, progress);
}

export function forget(progress: Progress, questions: readonly { id: string }[]): Progress {
  const ids = new Set(questions.map(({ id }) => id));
  return new Map([...progress].filter(([id]) => !ids.has(id)));
}

export const writeProgress = (progress: Progress): string =>
  JSON.stringify({ version: VERSION, answers: Object.fromEntries(progress) });

function isAnswer(value: unknown): value is Answer {
  const {
    picks,
    text,
    correct,
    first,
    credit = 0,
    firstTry,
  } = Object(value) as Record<string, unknown>;
  const isVerdict = (verdict: unknown) => verdict === undefined || typeof verdict === "boolean";
  const arePicks = Array.isArray(picks) && picks.every((pick) => typeof pick === "string");
  const isShare = typeof credit === "number" && credit >= 0 && credit <= 1;
  if (firstTry !== undefined && !isAnswer(firstTry)) return false;
  return arePicks && isShare && typeof text === "string" && isVerdict(correct) && isVerdict(first);
}

export function readProgress(saved: string): Progress | "damaged" | "newer" {
  try {
    const { version, answers } = JSON.parse(saved);
    if (version !== VERSION) return version > VERSION ? "newer" : "damaged";
    if (typeof answers !== "object" || Array.isArray(answers)) return "damaged";
    const entries = Object.entries(answers);
    return entries.every(([, answer]) => isAnswer(answer))
      ? new Map(entries as [string, Answer][])
      : "damaged";
  } catch {
    return "damaged";
  }
}
