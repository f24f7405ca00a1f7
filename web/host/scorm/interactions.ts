import type { Answer } from "../../quiz/progress.ts";
import type { Question } from "../../quiz/questions.ts";
import { valuesMeantBy } from "../../support/numbers.ts";

const LONGEST_RESPONSE = 255;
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
      return (valuesMeantBy(text)[0] ?? 0).toLocaleString("en", {
        useGrouping: false,
        maximumFractionDigits: 20,
      });
    default:
      return text.replace(/\s+/g, " ").trim();
  }
}

/** The fields of one `cmi.interactions` entry, in the order in which an LMS wants them. */
export function interaction(
  number: number,
  question: Question,
  answer: Answer,
): Record<string, string> {
  const fields = {
    id: question.id,
    type: TYPES[question.kind],
    time: new Date().toTimeString().slice(0, 8),
    student_response: responseOf(question, answer)
      .slice(0, LONGEST_RESPONSE)
      .replace(/[\ud800-\udbff]$/, ""),
    result: question.kind === "essay" ? "neutral" : answer.correct ? "correct" : "wrong",
  };
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [`cmi.interactions.${number}.${name}`, value]),
  );
}
