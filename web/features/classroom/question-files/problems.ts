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
