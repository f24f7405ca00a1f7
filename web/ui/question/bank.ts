import type { Locale } from "../../content/locale.ts";
import { type QuestionFile, readQuestionFile } from "../../formats/questions/read.ts";
import type { Question } from "../../quiz/questions.ts";

export const banks = ["own", "both"] as const;
export const DEFAULT_PASS = 70;

export type Bank = (typeof banks)[number];

/** Reading a large file at every redraw would be slow, and a page has few. */
const recent = new Map<string, QuestionFile>();
const KEPT_FILES = 4;

export function teachersQuestions(text: string): QuestionFile {
  const file =
    recent.get(text) ?? (text.trim() ? readQuestionFile(text) : { questions: [], problems: [] });
  if (!recent.has(text) && recent.size >= KEPT_FILES) recent.clear();
  recent.set(text, file);
  return file;
}

/** The quiz's questions: the lesson's, unless a teacher brings some to replace or follow them. */
export function bankOf(locale: Locale, text: string, bank: Bank): Question[] {
  const own = teachersQuestions(text).questions;
  return bank === "own" && text.trim() ? own : [...locale.content.questions, ...own];
}
