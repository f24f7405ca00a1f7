import { answerWords, type Worded } from "../../quiz/answer-words.ts";
import { isCorrect } from "../../quiz/grading.ts";
import type { Question, Response } from "../../quiz/questions.ts";
import type { Given } from "./given.ts";

/** Of the numbers that one slip gave to different students, this many are shown. */
const SAMPLES = 3;

const indexOf = (letter = "") => letter.trim().toLowerCase().charCodeAt(0) - 97;

/** A report writes options as letters, in the order that they were written. */
function responseIn(question: Question, text: string): Response {
  const parts = text.split(",");
  const picks: string[] = [];
  if ("options" in question)
    picks.push(...parts.map((letter) => question.options[indexOf(letter)]?.id ?? ""));
  if (question.kind === "truefalse") picks.push(String(/^[tv1]/i.test(text)));
  if (question.kind === "matching") {
    for (const [prompt, match] of parts.map((pair) => pair.split(".")))
      picks[indexOf(prompt)] = String(indexOf(match));
  }
  return { picks, text };
}

/**
 * An answer in words. Undefined if it is not known, or if the question's key does not agree with its
 * verdict: the column may hold the right answers, or a spreadsheet may have changed a number.
 */
export function wordsOf(
  question: Question | undefined,
  { entered, response, isRight, said, why }: Given,
  truths: Record<string, string>,
): Worded | undefined {
  if (!question || question.kind === "essay") {
    const text = said || response || entered?.text;
    return text ? { text, why } : undefined;
  }
  const given = entered ?? (response ? responseIn(question, response) : undefined);
  if (!given || (!isRight && isCorrect(question, given))) return undefined;
  return answerWords(question, given, truths);
}

/** The wrong answer that most gave, and any that ties with it. Where numbers vary, the slip that most made. */
export function commonest(
  wrong: (Worded | undefined)[],
  isVaried: boolean,
): (Worded & { count: number })[] {
  const groups = new Map<string, Worded[]>();
  for (const each of wrong) {
    const key = isVaried ? each?.why : each?.text.toLowerCase();
    if (each && key) groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  const most = Math.max(...Array.from(groups.values(), ({ length }) => length));
  return [...groups.values()]
    .filter(({ length }) => length === most)
    .map((group) => {
      const samples = group.slice(0, isVaried ? SAMPLES : 1).map(({ text }) => text);
      return { ...group[0], text: samples.join("; "), count: most };
    });
}
