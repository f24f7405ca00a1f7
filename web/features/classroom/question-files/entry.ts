import { keyword } from "../../../support/unicode.ts";
import type { Question } from "../../quiz/questions.ts";

export type Cause =
  // The whole file
  | "too_large"
  | "too_many"
  | "not_text"
  | "no_reader"
  | "unknown_format"
  | "bad_xml"
  | "no_columns"
  | "no_question_column"
  | "no_answer_column"
  // A question that is left out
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
  | "extra_cells"
  | "unknown_type"
  | "wrong_type"
  | "no_type"
  | "bad_flag"
  | "bad_weight"
  | "rival_rows"
  | "rows_disagree"
  | "unmarked_answer"
  | "ambiguous_key"
  | "ambiguous_signs"
  | "ambiguous_number"
  | "too_long"
  | "too_many_tags"
  | "too_many_accents"
  | "unsupported"
  // Text that is left out, or a doubt about a question that is kept
  | "unused_text"
  | "unused_column"
  | "unused_setting"
  | "unit_unchecked"
  | "same_stem"
  | "all_accepted"
  | "maybe_title"
  | "maybe_explanation"
  | "both_numbers"
  | "decimal_point";

export interface QuestionProblem {
  /** Where the question or the text starts, from 1. A problem with the whole file is at line 1. */
  line: number;
  code: Cause;
  /** The text that it is about. */
  found?: string;
  /** The two things that it could mean. */
  readings?: [string, string];
}

type Unnamed<Kind> = Kind extends Question ? Omit<Kind, "id" | "chapter"> : never;

export type Draft = Unnamed<Question>;

/** A question, or why it is not one. */
export type Parsed = Draft | Omit<QuestionProblem, "line">;

/** What a reader makes of a file. Between them, its entries account for every line and cell. */
export type Entry =
  | QuestionProblem
  | { line: number; title: string }
  | { line: number; description: string; isPlain?: boolean }
  | (Draft & {
      line: number;
      /** The question as the last release read it. Its id comes from this, so saved answers still fit. */
      identity?: Parsed;
    });

export const LARGEST_QUESTION_FILE = 2 ** 21;
export const MOST_QUESTIONS = 5000;
export const MOST_OPTIONS = 26;

export const letterOf = (index: number): string => String.fromCharCode(65 + index);

const TRUTHS = new Map([
  ..."t true v verdadeiro verdadeira verdadero verdadera cierto certo certa"
    .split(" ")
    .map((word) => [word, true] as const),
  ..."f false falso falsa errado errada".split(" ").map((word) => [word, false] as const),
]);

export const truthOf = (text: string): boolean | undefined =>
  /^\p{L}+\.?$/u.test(text.trim()) ? TRUTHS.get(keyword(text)) : undefined;

/** What teachers call the text that follows an answer, as a `keyword`. */
const FEEDBACK_NAME =
  /^(general )?(feedback|explanation|comments?|rationale|reason|why|solution|comentarios?|explicacao|justificativa|solucao|resolucao|explicacion|justificacion|retroalimentacion|solucion)( geral| general)?$/;

/** The text after a label such as "Explanation:". */
export function labelledFeedback(line: string): string | undefined {
  const colon = line.indexOf(":");
  const isLabelled = colon > 0 && FEEDBACK_NAME.test(keyword(line.slice(0, colon)));
  return isLabelled ? line.slice(colon + 1).trim() : undefined;
}

/** Spread this into a draft, to add a field only if it has a text. */
export const optional = <Key extends string>(key: Key, text: string | undefined) =>
  text ? ({ [key]: text } as Record<Key, string>) : {};

/** A choice among lettered options. An option left empty is skipped, and keeps its letter. */
export function lettered(stem: string, texts: readonly string[], right: readonly number[]): Parsed {
  const options = texts.flatMap((text, at) =>
    text ? [{ id: String(at), text, ...(right.includes(at) ? { correct: true } : {}) }] : [],
  );
  if (options.length < 2) return { code: "few_options" };
  if (options.length > MOST_OPTIONS) return { code: "many_options" };
  if (right.length === 0) return { code: "unknown_option" };
  return { kind: new Set(right).size > 1 ? "multiple" : "single", stem, options };
}

export const indentationOf = (line: string): number => line.length - line.trimStart().length;

/** Takes up to this much indentation off every line, so that code keeps its own. */
export const outdented = (lines: readonly string[], by: number): string =>
  lines.map((line) => line.slice(Math.min(by, indentationOf(line))).trimEnd()).join("\n");
