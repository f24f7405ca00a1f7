import { isComplete, numberMeant, withoutEscapes } from "../../quiz/grading.ts";
import { type Answer, answerTo, type Progress } from "../../quiz/progress.ts";
import type { Question, Response } from "../../quiz/questions.ts";
import { FINDING, PREDICTION, reportIdOf } from "../../quiz/report-ids.ts";
import { exerciseOf, isTask, workOf } from "../../quiz/tasks.ts";
import { writeCode } from "./code-text.ts";

const LONGEST_RESPONSE = 255;
/** A longer text goes in several entries, and the report gets a column for each. */
const MOST_PARTS = 10;
/** That many parts hold this much, though each ends early to keep its last word whole. */
export const LONGEST_TEXT = 2000;
const PART = new RegExp(
  `[^]{1,${LONGEST_RESPONSE}}$|[^]{${LONGEST_TEXT / MOST_PARTS},${LONGEST_RESPONSE - 1}} |[^]{1,${LONGEST_RESPONSE}}(?![\\udc00-\\udfff])`,
  "g",
);
const TYPES = {
  single: "choice",
  multiple: "choice",
  truefalse: "true-false",
  numeric: "numeric",
  matching: "matching",
  short: "fill-in",
  essay: "fill-in",
};

const letter = (index: number) => String.fromCharCode(97 + index);

function responseOf(question: Question, { picks, text }: Response): string {
  switch (question.kind) {
    case "single":
    case "multiple":
      return question.options
        .flatMap(({ id }, index) => (picks.includes(id) ? [letter(index)] : []))
        .join(",");
    case "truefalse":
      return picks[0] === "true" ? "t" : "f";
    case "matching":
      return picks
        .flatMap((pick, index) => (pick ? [`${letter(index)}.${letter(Number(pick))}`] : []))
        .join(",");
    case "numeric":
      return (numberMeant(question, text) ?? 0).toLocaleString("en", {
        useGrouping: false,
        maximumFractionDigits: 20,
      });
    default:
      return text && exerciseOf(question.id) ? writeCode(text) : text.replace(/\s+/g, " ").trim();
  }
}

/** A response that is right. Undefined where the page has no key. */
function keyOf(question: Question): Response | undefined {
  const picking = (picks: unknown[]) => ({ picks: picks.map(String), text: "" });
  switch (question.kind) {
    case "single":
    case "multiple":
      return picking(question.options.flatMap(({ id, correct }) => (correct ? id : [])));
    case "truefalse":
      return picking([question.answer]);
    case "matching":
      return picking(question.pairs.map(({ prompt }, at) => prompt && at));
    case "essay":
      return undefined;
    default: {
      const right = question.answers.find(({ correct }) => correct);
      // As a power of ten, no number can be read in two ways.
      const text =
        right && ("value" in right ? right.value.toExponential() : withoutEscapes(right.text));
      return text ? { picks: [], text } : undefined;
    }
  }
}

/**
 * The `cmi.interactions` entries of one answer, from number `first` on, each with its fields in
 * the order in which an LMS wants them. The later parts of a text have the ids ID.2, ID.3 and so on.
 * A draft has neither a result nor the right answer.
 */
export function interactionsFor(
  first: number,
  question: Question,
  answer: Answer,
  isDraft = false,
): Record<string, string>[] {
  const [name, key] = [reportIdOf(question), !isDraft && keyOf(question)];
  const partsOf = (response: Response) => responseOf(question, response).match(PART) ?? [""];
  const entries = partsOf(answer)
    .slice(0, MOST_PARTS)
    .map((part, at) => [at === 0 ? name : `${name}.${at + 1}`, part]);
  const isCode = Boolean(exerciseOf(question.id));
  const isJudged = question.kind !== "essay" || Boolean(question.task?.size) || isCode;
  if (isCode) entries.push([name + FINDING, workOf(answer).prediction]);
  if (!isJudged && isTask(question))
    entries.push([name + PREDICTION, partsOf({ picks: [], text: workOf(answer).prediction })[0]]);
  return entries.map(([id = "", response = ""], at) => {
    const fields = {
      id,
      type: TYPES[question.kind],
      time: new Date(answer.at ?? Date.now()).toTimeString().slice(0, 8),
      ...(key && at === 0 && { "correct_responses.0.pattern": partsOf(key)[0] }),
      student_response: response,
      result: isDraft || !isJudged || at > 0 ? "neutral" : answer.correct ? "correct" : "wrong",
    };
    return Object.fromEntries(
      Object.entries(fields).map(([field, value]) => [
        `cmi.interactions.${first + at}.${field}`,
        value,
      ]),
    );
  });
}

/**
 * The whole report of a graded quiz, which is written over the last one: the latest answer to each
 * question. An LMS cannot drop an entry, so those left of the `count` it has become empty parts.
 */
export function latestInteractions(
  questions: readonly Question[],
  progress: Progress,
  isHandedIn: boolean,
  count: number,
): Record<string, string>[] {
  const entries: Record<string, string>[] = [];
  for (const question of questions) {
    const answer = answerTo(progress, question);
    if (!isComplete(question, answer) && !answer.elsewhere) continue;
    entries.push(...interactionsFor(entries.length, question, answer, !isHandedIn));
  }
  const [first] = questions;
  while (first && entries.length < count) {
    const field = `cmi.interactions.${entries.length}`;
    const previous = entries.at(-1)?.[`cmi.interactions.${entries.length - 1}.id`];
    entries.push({
      [`${field}.id`]: `${previous?.replace(/\.\d+$/, "") ?? reportIdOf(first)}.${MOST_PARTS}`,
      [`${field}.student_response`]: "",
      [`${field}.result`]: "neutral",
    });
  }
  return entries;
}
