// How questions are named in a course platform's report, both ways. docs/formats.md has the table.

import { keyword } from "../../support/unicode.ts";
import type { Question } from "./questions.ts";
import { isTask } from "./tasks.ts";

const VARIED = "_varied";
export const PREDICTION = ".prediction";
/** Of a teacher's stem. */
const FIRST_WORDS = /^.{1,32}(?= |$)|^.{32}/;
/** A teacher's question or a task. */
export const ASSIGNED_ID =
  /^(([\w-]+_)?q[\da-z]{12}|experiment-|code-|implement$|implement-\w{4}$)/;

/** After the id of a task whose answer is code: the entry with what its last run found. */
export const FINDING = ".verdict";

export const variedId = (id: string): string => id + VARIED;

/** The id of a teacher's question says nothing to a reader, so its first words go before it. */
export function reportIdOf(question: Question): string {
  const { id, chapter, stem, plain } = question;
  if (chapter || isTask(question)) return id;
  const words = keyword(plain ? stem : stem.replace(/<[^<>]*>|&#?\w+;/g, " ").trim());
  const first = FIRST_WORDS.exec(words)?.[0];
  return first ? `${first.replaceAll(" ", "-")}_${id}` : id;
}

/** The question's own id, and the first words of its stem if the report has them. */
export function readReportId(written: string): { id: string; isVaried: boolean; stem?: string } {
  const isVaried = written.endsWith(VARIED);
  const [id = "", words] = written.replace(VARIED, "").split("_").reverse();
  return { id, isVaried, stem: words && `${words.replaceAll("-", " ")}…` };
}
