import type { Question } from "../../quiz/questions.ts";
import { keyword } from "../../support/keyword.ts";

export type Cause =
  | "too_large"
  | "too_many"
  | "not_text"
  | "unknown_format"
  | "no_stem"
  | "no_braces"
  | "open_brace"
  | "several_braces"
  | "open_quote"
  | "no_answer"
  | "no_right_option"
  | "few_options"
  | "many_options"
  | "option_order"
  | "unknown_option"
  | "bad_number"
  | "bad_pair"
  | "extra_cells";

type Unnamed<Kind> = Kind extends Question ? Omit<Kind, "id" | "chapter"> : never;

export type Draft = Unnamed<Question>;

/** What a reader finds at one line of a file: a question, or why it is not one. */
export interface Entry {
  line: number;
  found: Draft | Cause;
}

export const LARGEST_QUESTION_FILE = 2 ** 21;
export const MOST_OPTIONS = 26;

const TRUTHS = new Map([
  ...["t", "true", "v", "verdadeiro", "verdadeira"].map((word) => [word, true] as const),
  ...["f", "false", "falso", "falsa"].map((word) => [word, false] as const),
]);

export const truthOf = (text: string): boolean | undefined =>
  /^\p{L}+$/u.test(text.trim()) ? TRUTHS.get(keyword(text)) : undefined;

/** The options that "B", "b)", "letra B" or "A e C" name, from 0; undefined if it is anything else. */
export function lettersIn(answer: string): number[] | undefined {
  const words = keyword(answer)
    .replace(/^(letras?|letters?|alternativas?|options?|opcao) /, "")
    .split(" ");
  // In "A e C" the e means "and"; in "A, E" it is an option.
  const letters = words.filter(
    (word, at) => word !== "and" && !(word === "e" && at > 0 && at === words.length - 2),
  );
  return letters.every((word) => /^[a-z]$/.test(word))
    ? letters.map((letter) => letter.charCodeAt(0) - 97)
    : undefined;
}

/** A choice among lettered options. An option left empty is skipped, and keeps its letter. */
export function lettered(
  stem: string,
  texts: readonly string[],
  right: readonly number[] | undefined,
): Draft | Cause {
  const options = texts.flatMap((text, at) =>
    text ? [{ id: String(at), text, ...(right?.includes(at) ? { correct: true } : {}) }] : [],
  );
  if (options.length < 2) return "few_options";
  if (!right?.every((at) => texts[at])) return "unknown_option";
  return { kind: new Set(right).size > 1 ? "multiple" : "single", stem, options };
}
