import type { Locale } from "../../content/locale.ts";
import { Lazy } from "../../support/lazy.ts";
import type { QuestionFile } from "../classroom/question-files/read.ts";
import type { Question } from "./questions.ts";

export const banks = ["own", "both"] as const;
export const DEFAULT_PASS = 70;

/** "lesson" keeps its 30 questions, because grades count on its total. New ones get a new set. */
export const questionSets = ["lesson", "figures", "further"] as const;

export type QuestionSet = (typeof questionSets)[number];
export type Bank = (typeof banks)[number];

/** Reading a large file at every redraw would be slow, and a page has few. */
const recent = new Map<string, QuestionFile>();
const KEPT_FILES = 4;

export const readers = new Lazy(() => import("../classroom/question-files/read.ts"));

/** What must be loaded before a teacher's text has any questions. */
export const partsToRead = (text: string): Lazy[] => (text.trim() ? [readers] : []);

export function teachersQuestions(text: string): QuestionFile {
  if (!text.trim() || !readers.value) return { questions: [], problems: [] };
  const file = recent.get(text) ?? readers.value.readQuestionFile(text);
  if (!recent.has(text) && recent.size >= KEPT_FILES) recent.clear();
  recent.set(text, file);
  return file;
}

/** The quiz's questions: the lesson's, unless a teacher brings some to replace or follow them. */
export function bankOf(
  locale: Locale,
  text: string,
  bank: Bank,
  set: QuestionSet = "lesson",
): Question[] {
  const own = teachersQuestions(text).questions;
  return bank === "own" && text.trim()
    ? own
    : [...(set === "lesson" ? locale.content.questions : (locale.content.sets[set] ?? [])), ...own];
}

/** Every question that the lesson has, in all its sets. */
export const builtIn = ({ content }: Locale): Question[] =>
  [content.questions, ...Object.values(content.sets)].flat();
