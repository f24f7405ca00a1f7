import { asBytes, type Bytes, startsWith } from "../../../support/files/bytes.ts";
import { type ProseReader, readText } from "../../../support/files/text.ts";
import { fingerprint } from "../../../support/fingerprint.ts";
import { escapeMarkup } from "../../../support/markup.ts";
import { hasLongRunOfMarks } from "../../../support/unicode.ts";
import type { Question } from "../../quiz/questions.ts";
import { ANSWER_LINE, readAiken } from "./aiken.ts";
import {
  type Cause,
  type Draft,
  type Entry,
  LARGEST_QUESTION_FILE,
  MOST_QUESTIONS,
  type Parsed,
  type QuestionProblem,
} from "./entry.ts";
import { readGift } from "./gift.ts";
import { Marked } from "./gift-text.ts";
import { readMoodleXml } from "./moodle-xml.ts";
import { readSheet } from "./sheet.ts";
import { findHeader, missingColumn } from "./sheet-header.ts";

/** A browser takes time that grows with the square of how deeply tags nest. */
const MOST_TAGS = 1000;
/** The limit for a stem, an option or a feedback. A browser lays out a long run of punctuation slowly. */
const LONGEST_TEXT = 20_000;
/** A picture that is written into its tag is not laid out as text, so it does not count. */
const PICTURE = /(<img\s[^<>]{0,500}?src=["']?)data:image\/[\w+.-]+;base64,[\w+/=\s]*/gi;
const LONGEST_QUOTE = 300;

/** These say how a question is shown or explained, and have no part in its id. */
const PRESENTATION = new Set([
  "feedback",
  "model",
  "ifRight",
  "ifWrong",
  "credit",
  "weight",
  "typed",
]);

export interface QuestionFile {
  questions: Question[];
  problems: QuestionProblem[];
  /** The rows above a sheet's header. */
  title?: string;
}

const refused = (code: Cause, line = 1): QuestionFile => ({
  questions: [],
  problems: [{ line, code }],
});

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

function entriesOf(text: string): Iterable<Entry> {
  if (/^\s*<(\?xml|quiz|!--)/.test(text) && text.includes("<quiz")) return readMoodleXml(text);
  const lines = text.split("\n");
  const header = findHeader(lines);
  if (header?.isCertain) return readSheet(lines, header);
  // Either format may mention the other's signs, so the one with more questions wins.
  const answerLines = lines.filter(
    (line) => ANSWER_LINE.test(line.trim()) && !line.includes("{"),
  ).length;
  const { signs } = new Marked(text);
  const answerBlocks =
    signs.match(/(?<![\w^}])\{\s*(?:[=~#}]|[a-z]{1,10}\s*[#}])|\{[=~#]/gi)?.length ?? 0;
  if (answerLines > 0 && answerLines >= answerBlocks) return readAiken(lines);
  if (isJson(text)) return [];
  if (answerBlocks > 0) return readGift(lines);
  if (header) return readSheet(lines, header);
  const refusal = missingColumn(lines);
  // GIFT's commas can look like a table, but not like one with a column of questions or answers.
  if (signs.includes("{") && (!refusal || refusal.code === "no_columns")) return readGift(lines);
  return refusal ? [refusal] : [];
}

/** Saved answers follow a question when it moves in its file, or when only its feedback changes. */
const nameOf = (draft: Parsed): string =>
  `q${fingerprint(
    JSON.stringify(draft, (key, value) => (PRESENTATION.has(key) ? undefined : value)),
    12,
  )}`;

function hasLongText(content: unknown): boolean {
  if (typeof content === "string") return content.replace(PICTURE, "$1").length > LONGEST_TEXT;
  return content instanceof Object && Object.values(content).some(hasLongText);
}

function limitPassedBy(content: unknown): Cause | undefined {
  const text = JSON.stringify(content);
  if (hasLongRunOfMarks(text)) return "too_many_accents";
  if (text.split(/<[a-z]/i, MOST_TAGS + 2).length > MOST_TAGS + 1) return "too_many_tags";
  return hasLongText(content) ? "too_long" : undefined;
}

const shortened = (text: string) =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

/** What counts as right, whatever the order of the answers. */
function keyOf(draft: Exclude<Draft, { kind: "essay" }>): string {
  if (draft.kind === "truefalse") return String(draft.answer);
  if (draft.kind === "matching")
    return String(draft.pairs.map(({ prompt, match }) => [prompt, match]).sort());
  const right = ("options" in draft ? draft.options : draft.answers).filter(
    ({ correct }) => correct,
  );
  return String(right.map((answer) => ("text" in answer ? answer.text : answer.value)).sort());
}

/** Gathers a reader's entries into a file. */
class Collector {
  readonly file: QuestionFile = { questions: [], problems: [] };
  readonly #copies = new Map<string, number>();
  readonly #named = new Set<string>();
  /** The first question with each stem. */
  readonly #byStem = new Map<string, { line: number; key: string }>();
  #descriptions: string[] = [];

  add(entry: Entry): void {
    const { line } = entry;
    if ("code" in entry) {
      this.#report(entry);
      return;
    }
    const code = limitPassedBy("kind" in entry ? { ...entry, identity: undefined } : entry);
    if (code) this.#report({ line, code });
    else if ("title" in entry) this.file.title = `${this.file.title ?? ""} ${entry.title}`.trim();
    else if ("description" in entry)
      this.#descriptions.push(entry.isPlain ? escapeMarkup(entry.description) : entry.description);
    else {
      const { line: _, identity, ...draft } = entry;
      this.#compare(draft, line);
      this.#keep(draft, nameOf(identity && "kind" in identity ? identity : draft));
    }
  }

  /** Descriptions at the end of the file are shown after its last question. */
  finish(): QuestionFile {
    const { questions, problems } = this.file;
    const last = questions.at(-1);
    if (last && this.#descriptions.length > 0) last.textsAfter = this.#descriptions;
    problems.sort((first, second) => first.line - second.line);
    return questions.length + problems.length > 0 ? this.file : refused("unknown_format");
  }

  #report({ line, code, found, readings }: QuestionProblem): void {
    // A type or a setting that is not supported is named once, however many questions have it.
    if (code === "unsupported" || code === "unused_setting") {
      if (this.#named.has(`${code} ${found}`)) return;
      this.#named.add(`${code} ${found}`);
    }
    this.file.problems.push({
      line,
      code,
      ...(found === undefined ? {} : { found: shortened(found) }),
      ...(readings ? { readings: [shortened(readings[0]), shortened(readings[1])] } : {}),
    });
  }

  #compare(draft: Draft, line: number): void {
    if (draft.kind === "essay") return;
    const stem = [...this.#descriptions, draft.stem].join(" ").replace(/\s+/g, " ").toLowerCase();
    const key = keyOf(draft);
    const first = this.#byStem.get(stem) ?? { line, key };
    this.#byStem.set(stem, first);
    if (first.key !== key) this.#report({ line, code: "same_stem", found: String(first.line) });
  }

  #keep(draft: Draft, name: string): void {
    const copy = (this.#copies.get(name) ?? 0) + 1;
    this.#copies.set(name, copy);
    const textsBefore = this.#descriptions.splice(0);
    this.file.questions.push({
      id: copy === 1 ? name : `${name}-${copy}`,
      chapter: "",
      ...draft,
      ...(textsBefore.length > 0 ? { textsBefore } : {}),
    });
  }
}

/** A file's text, or why it has none. A workbook or a document is a ZIP. */
export function questionTextIn(bytes: Bytes, readProse: ProseReader): string | QuestionFile {
  if (bytes.byteLength > LARGEST_QUESTION_FILE) return refused("too_large");
  if (startsWith(asBytes(bytes), "PK\x03\x04")) return refused("not_text");
  return readProse(bytes) ?? refused("not_text");
}

/** GIFT, Aiken, Moodle XML, CSV or TSV, told apart by content. What is not used is reported. */
export function readQuestionFile(input: string): QuestionFile {
  if (input.length > LARGEST_QUESTION_FILE) return refused("too_large");
  const text = readText(input);
  if (text === undefined) return refused("not_text");
  const collector = new Collector();
  let [questions, others] = [0, 0];
  for (const entry of entriesOf(text)) {
    if ("kind" in entry) questions++;
    else others++;
    // A question may bring a problem and a description with it.
    if (
      questions > MOST_QUESTIONS ||
      others > 2 * MOST_QUESTIONS ||
      ("code" in entry && entry.code === "too_many")
    )
      return refused("too_many", entry.line);
    collector.add(entry);
  }
  return collector.finish();
}
