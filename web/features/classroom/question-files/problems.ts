import type { Strings } from "../../../content/generated/strings.ts";
import type { QuestionProblem } from "./entry.ts";

/** A problem of a teacher's file, in words. The library has no Locale, only the English strings. */
export function wordQuestionProblem(
  { causes }: Strings["questionFiles"],
  { code, found = "", readings: [first, second] = ["", ""] }: Omit<QuestionProblem, "line">,
): string {
  const facts: Record<string, string> = { found, first, second };
  return causes[code].replace(/\{(\w+)\}/g, (placeholder, name) => facts[name] ?? placeholder);
}

/** These leave out some text, or are a doubt about a question that is kept. */
const REMARKS =
  /^(unused_|maybe_|both_numbers$|decimal_point$|unit_unchecked$|same_stem$|all_accepted$)/;

export const losesQuestion = ({ code }: QuestionProblem): boolean => !REMARKS.test(code);
