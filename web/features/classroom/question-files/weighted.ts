import type { Foreseen, Matching, Numeric } from "../../quiz/questions.ts";
import { MOST_OPTIONS, optional, type Parsed } from "./entry.ts";

// Questions whose answers each have a weight, as GIFT, Moodle XML and some sheets write them.

export interface Weighted {
  text: string;
  /** In percent. */
  weight: number;
  feedback?: string;
}

type Interval = Pick<Numeric["answers"][number], "value" | "tolerance">;

/** What a numeric question's "*" stands for. */
export const ANY_NUMBER: Interval = { value: 0, tolerance: Number.MAX_VALUE };

const judged = ({ weight, feedback }: Weighted, correct = weight >= 100): Foreseen => ({
  ...(correct ? { correct } : {}),
  ...(weight === 0 || weight >= 100 ? {} : { credit: weight / 100 }),
  ...optional("feedback", feedback),
});

function problemWith(answers: readonly Weighted[], needed = 100): Parsed | undefined {
  if (answers.length > MOST_OPTIONS) return { code: "many_options" };
  if (answers.some(({ weight }) => Number.isNaN(weight))) return { code: "bad_number" };
  if (answers.some(({ text }) => !text)) return { code: "no_answer" };
  return answers.some(({ weight }) => weight >= needed) ? undefined : { code: "no_right_option" };
}

export function choiceOf(stem: string, kind: "single" | "multiple", answers: Weighted[]): Parsed {
  const needed = kind === "single" ? 100 : Number.MIN_VALUE;
  const options = answers.map((answer, at) => ({
    id: String(at),
    text: answer.text,
    ...judged(answer, answer.weight >= needed),
  }));
  if (options.length < 2) return { code: "few_options" };
  return problemWith(answers, needed) ?? { kind, stem, options };
}

export const shortAnswerOf = (stem: string, answers: Weighted[]): Parsed =>
  problemWith(answers) ?? {
    kind: "short",
    stem,
    answers: answers.map((answer) => ({ text: answer.text, ...judged(answer) })),
  };

export function numericOf(stem: string, answers: (Weighted & Interval)[]): Parsed {
  if (
    !answers.every(({ value, tolerance }) => Number.isFinite(value) && Number.isFinite(tolerance))
  )
    return { code: "bad_number" };
  const accepted = answers.map((answer) => ({
    value: answer.value,
    tolerance: Math.abs(answer.tolerance),
    ...judged(answer),
  }));
  return problemWith(answers) ?? { kind: "numeric", stem, answers: accepted };
}

export function matchingOf(stem: string, pairs: Matching["pairs"]): Parsed {
  if (pairs.length > MOST_OPTIONS) return { code: "many_options" };
  const isWhole =
    pairs.every(({ match }) => match) && pairs.filter(({ prompt }) => prompt).length > 1;
  return isWhole ? { kind: "matching", stem, pairs } : { code: "bad_pair" };
}
