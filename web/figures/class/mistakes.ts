import { foreseenFor, isCorrect, isMatched, numberMeant } from "../../quiz/grading.ts";
import type { Question, Response } from "../../quiz/questions.ts";
import { withOwnNumbers } from "../../quiz/variants.ts";
import type { Given } from "./given.ts";

export interface Worded {
  text: string;
  /** `text` is the question's own, with its TeX and HTML. Otherwise it is a student's. */
  isRich?: boolean;
  /** The misconception behind it. */
  why?: string;
}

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
  { entered, response, isRight }: Given,
  truths: Record<string, string>,
): Worded | undefined {
  if (!question || question.kind === "essay") {
    const text = response || entered?.text;
    return text ? { text } : undefined;
  }
  const given = entered ?? (response ? responseIn(question, response) : undefined);
  if (!given || (!isRight && isCorrect(question, given))) return undefined;
  const { picks, text } = given;
  const why = question.feedback;
  switch (question.kind) {
    case "truefalse":
      return { text: truths[picks[0] ?? ""] ?? "", why: question.ifWrong ?? why };
    case "numeric":
    case "short": {
      const value = question.kind === "numeric" ? numberMeant(question, text) : undefined;
      return {
        text: String(value ?? text.trim()),
        why: foreseenFor(question, text)?.feedback ?? why,
      };
    }
    case "matching": {
      const { pairs } = question;
      const shown = pairs.flatMap(({ prompt }, at) =>
        prompt && (isRight || !isMatched(question, picks, at))
          ? `${prompt} → ${pairs[Number(picks[at])]?.match ?? "?"}`
          : [],
      );
      return { text: shown.join("; "), isRich: true, why };
    }
    default: {
      const picked = question.options.filter(({ id }) => picks.includes(id));
      // With no wrong option among them, the mistake is the right one that was left out.
      const telling =
        picked.find(({ correct }) => !correct) ??
        question.options.find((option) => option.correct && !picked.includes(option));
      const text = picked.map((option) => option.text).join(" + ");
      return text ? { text, isRich: true, why: telling?.feedback ?? why } : undefined;
    }
  }
}

/** A foreseen slip on a student's own numbers, as it would be on the numbers that the teacher sees. */
export function slipOf(
  question: Question | undefined,
  { seed, entered }: Given,
): Worded | undefined {
  if (question?.kind !== "numeric" || !seed || !entered) return undefined;
  const theirs = withOwnNumbers(question, seed, String);
  const foreseen = theirs !== question && foreseenFor(theirs, entered.text);
  const slip = question.answers.find((_, at) => theirs.answers[at] === foreseen);
  return slip && { text: String(slip.value), why: slip.feedback ?? question.feedback };
}

/** The wrong answer that most gave, and any that ties with it. */
export function commonest(wrong: (Worded | undefined)[]): (Worded & { count: number })[] {
  const counts = new Map<string, Worded & { count: number }>();
  for (const each of wrong) {
    const key = each?.text.toLowerCase() ?? "";
    if (each) counts.set(key, { ...each, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  const ranked = [...counts.values()].sort((a, b) => b.count - a.count);
  return ranked.filter(({ count }) => count === ranked[0]?.count);
}
