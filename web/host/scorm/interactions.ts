import type { Answer } from "../../quiz/progress.ts";
import type { Question } from "../../quiz/questions.ts";
import { answersMeantBy } from "../../quiz/rounding.ts";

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

function responseOf(question: Question, { picks, text }: Answer): string {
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
      return (answersMeantBy(text)[0] ?? 0).toLocaleString("en", {
        useGrouping: false,
        maximumFractionDigits: 20,
      });
    default:
      return text.replace(/\s+/g, " ").trim();
  }
}

/**
 * The `cmi.interactions` entries of one answer, from number `first` on, each with its fields in
 * the order in which an LMS wants them. The later parts of a text have the ids ID.2, ID.3 and so on.
 */
export function interactionsFor(
  first: number,
  question: Question,
  answer: Answer,
): Record<string, string>[] {
  const parts = responseOf(question, answer).match(PART) ?? [""];
  return parts.slice(0, MOST_PARTS).map((part, at) => {
    const isJudged = question.kind !== "essay" && at === 0;
    const fields = {
      id: at === 0 ? question.id : `${question.id}.${at + 1}`,
      type: TYPES[question.kind],
      time: new Date().toTimeString().slice(0, 8),
      student_response: part,
      result: !isJudged ? "neutral" : answer.correct ? "correct" : "wrong",
    };
    return Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [
        `cmi.interactions.${first + at}.${name}`,
        value,
      ]),
    );
  });
}
