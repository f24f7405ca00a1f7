import type { Question } from "../../quiz/questions.ts";
import { fingerprint } from "../../support/fingerprint.ts";
import type { Bytes } from "../bytes.ts";
import { readText } from "../text.ts";
import { ANSWER_LINE, readAiken } from "./aiken.ts";
import { type Cause, type Draft, type Entry, LARGEST_QUESTION_FILE } from "./entry.ts";
import { readGift } from "./gift.ts";
import { Marked } from "./gift-text.ts";
import { findHeader, readSheet } from "./sheet.ts";

const MOST_QUESTIONS = 5000;

export interface QuestionProblem {
  /** Where the broken question starts, from 1. A problem with the whole file is at line 1. */
  line: number;
  code: Cause;
}

export interface QuestionFile {
  questions: Question[];
  problems: QuestionProblem[];
}

const refused = (code: Cause, line = 1): QuestionFile => ({
  questions: [],
  problems: [{ line, code }],
});

function entriesOf(text: string): Iterable<Entry> | undefined {
  const lines = text.split("\n");
  const header = findHeader(lines);
  if (header) return readSheet(lines, header);
  // Either format may mention the other's signs, so the one with more questions wins.
  const answerLines = lines.filter(
    (line) => ANSWER_LINE.test(line.trim()) && !line.includes("{"),
  ).length;
  const answerBlocks =
    new Marked(text).signs.match(/\{\s*(?:[=~#}]|[a-z]{1,10}\s*[#}])/gi)?.length ?? 0;
  if (answerLines > 0 && answerLines >= answerBlocks) return readAiken(lines);
  return text.includes("{") ? readGift(lines) : undefined;
}

/** Saved answers follow a question when it moves in its file, or when only its feedback changes. */
const contentOf = (draft: Draft): string =>
  JSON.stringify(draft, (key, value) =>
    ["feedback", "model", "ifRight", "ifWrong"].includes(key) ? undefined : value,
  );

/** GIFT, Aiken, CSV or TSV, told apart by content. A broken question is reported, and the rest load. */
export function readQuestionFile(input: Bytes | string): QuestionFile {
  if ((typeof input === "string" ? input.length : input.byteLength) > LARGEST_QUESTION_FILE)
    return refused("too_large");
  const text = readText(input);
  if (text === undefined) return refused("not_text");
  const file: QuestionFile = { questions: [], problems: [] };
  const copies = new Map<string, number>();
  for (const { line, found } of entriesOf(text) ?? []) {
    if (file.questions.length + file.problems.length === MOST_QUESTIONS)
      return refused("too_many", line);
    if (typeof found === "string") {
      file.problems.push({ line, code: found });
      continue;
    }
    const name = `q${fingerprint(contentOf(found), 12)}`;
    const copy = (copies.get(name) ?? 0) + 1;
    copies.set(name, copy);
    file.questions.push({ id: copy === 1 ? name : `${name}-${copy}`, chapter: "", ...found });
  }
  return file.questions.length + file.problems.length > 0 ? file : refused("unknown_format");
}
