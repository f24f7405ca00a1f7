import { Lazy } from "../../support/lazy.ts";
import type { QuestionFile } from "../classroom/question-files/read.ts";

export const banks = ["own", "both"] as const;
export const DEFAULT_PASS = 70;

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
