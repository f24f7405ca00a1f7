import { keyedChoice, readingsOfKey } from "./answer-keys.ts";
import {
  type Entry,
  indentationOf,
  labelledFeedback,
  optional,
  outdented,
  type Parsed,
  truthOf,
} from "./entry.ts";

export const ANSWER_LINE =
  /^(?:correct answers?|(?:alternativa|op[cç][aã]o|opci[oó]n) correc?ta|answers?|respostas?(?: corretas?| certas?)?|gabarito|respuestas?(?: correctas?)?|clave)\s*[:=–-]\s*(.*)$/i;
/** The "3." or "Questão 3)" before a stem. The quiz numbers its questions itself. */
const NUMBER = /^(?:(?:question|quest[aã]o|pergunta|pregunta) )?\d{1,4}[.):] +(?=\S)/i;
const OPTION_LINE = /^\(?([a-z])\s?[).]\s*(.*)$/i;

interface Line {
  line: number;
  text: string;
  followsBlank: boolean;
}

/** The lines from one answer to the next. Its `prose` may start with the last one's explanation. */
interface Block {
  prose: Line[];
  /** Each option's lines. */
  options: string[][];
  isOutOfOrder?: boolean;
  key?: string;
  feedback: string[];
  line: number;
}

const placeOf = (text = ""): number =>
  (OPTION_LINE.exec(text.trim())?.[1]?.toLowerCase().charCodeAt(0) ?? 96) - 97;

function blocksOf(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const [at, text] of lines.entries()) {
    if (!text.trim()) continue;
    const [place, followsBlank] = [placeOf(text), !lines[at - 1]?.trim()];
    const [key, feedback] = [ANSWER_LINE.exec(text.trim())?.[1], labelledFeedback(text)];
    const isProse = place < 0 && key === undefined;
    // A long option may wrap, but text after a blank line, or just before an A, is the next question.
    const startsNext = followsBlank || placeOf(lines[at + 1]) === 0;
    if (open?.options.length && isProse && feedback === undefined && startsNext) open = undefined;
    if (!open) {
      open = { prose: [], options: [], feedback: [], line: at + 1 };
      blocks.push(open);
    }
    const { options } = open;
    // Code such as "a.shape" only looks like option A: the real one follows it.
    const isFalseStart = options.length === 0 && placeOf(lines[at + 1]) === 0;
    if (key !== undefined) {
      open.key = key;
      open = undefined;
    } else if (options.length > 0 ? place >= 0 : place === 0 && !isFalseStart) {
      open.isOutOfOrder ||= place !== options.length;
      options.push([OPTION_LINE.exec(text.trim())?.[2] ?? ""]);
    } else if (options.length === 0) open.prose.push({ line: at + 1, text, followsBlank });
    else if (feedback !== undefined || open.feedback.length > 0)
      open.feedback.push(feedback ?? text.trim());
    else options.at(-1)?.push(text);
  }
  return blocks;
}

const asksSomething = ({ options, key }: Block) => options.length > 0 || key !== undefined;

/** How many of a block's first lines explain the answer before them. */
function explanationLength(block: Block): number {
  const { prose } = block;
  const isLabelled = labelledFeedback(prose[0]?.text ?? "") !== undefined;
  if (!isLabelled && prose[0]?.followsBlank !== false) return 0;
  const paragraph = prose.findIndex(({ followsBlank }, at) => at > 0 && followsBlank);
  if (paragraph > 0) return paragraph;
  // With no blank line to go by, only a label tells an explanation from the next question.
  return asksSomething(block) ? Number(isLabelled) : prose.length;
}

/** A first line that stands alone, and does not end like a sentence, may be the list's title. */
const hasTitle = ({ prose: [first, second] }: Block) =>
  Boolean(first && second?.followsBlank && !/[?:.…]$/.test(first.text.trim()));

function questionIn(block: Block, stem: string, texts: string[]): Parsed {
  const { key } = block;
  if (!stem) return { code: "no_stem" };
  if (block.isOutOfOrder) return { code: "option_order" };
  if (!key) return { code: "no_answer" };
  const answer = texts.length === 0 ? truthOf(key) : undefined;
  if (answer !== undefined) return { kind: "truefalse", stem, answer };
  return keyedChoice(stem, texts, readingsOfKey(key, texts), "letter");
}

function entryOf(block: Block, isNumbered: boolean): Entry {
  const { prose, options } = block;
  const lines = prose.map(({ text }) => text);
  const stem = outdented(lines, indentationOf(lines[0] ?? ""));
  // An indented line is code, and any other a wrapped sentence.
  const texts = options.map((parts) =>
    parts
      .reduce((all, part) => all + (indentationOf(part) > 0 ? "\n" : " ") + part.trimEnd())
      .trim(),
  );
  const line = prose[0]?.line ?? block.line;
  const found = questionIn(block, isNumbered ? stem.replace(NUMBER, "") : stem, texts);
  if ("code" in found) return { line, ...found };
  const trimmed = (parts: string[], joint: string) => parts.map((part) => part.trim()).join(joint);
  return {
    line,
    ...found,
    ...optional("feedback", [found.feedback ?? [], block.feedback].flat().join("\n").trim()),
    typed: true,
    identity: questionIn(
      block,
      trimmed(lines, "\n"),
      options.map((parts) => trimmed(parts, " ")),
    ),
  };
}

export function* readAiken(lines: readonly string[]): Generator<Entry> {
  const blocks = blocksOf(lines);
  for (const [at, block] of blocks.entries()) {
    const before = blocks[at - 1];
    if (before?.key === undefined) continue;
    for (const { text } of block.prose.splice(0, explanationLength(block)))
      before.feedback.push(labelledFeedback(text) ?? text.trim());
  }
  const title = blocks[0] && hasTitle(blocks[0]) ? blocks[0].prose.shift() : undefined;
  if (title) yield { line: title.line, code: "maybe_title", found: title.text.trim() };
  const isNumbered = blocks
    .filter(asksSomething)
    .every(({ prose }) => NUMBER.test(prose[0]?.text.trim() ?? ""));
  // In a file that explains its answers, a question's first lines may belong to the one before.
  const explains = blocks.some((block) => block.feedback.length > 0 || !asksSomething(block));
  for (const [at, block] of blocks.entries()) {
    const [first, ...more] = block.prose;
    if (!first && !asksSomething(block)) continue;
    const entry = entryOf(block, isNumbered);
    const isUnsure = more.some(({ followsBlank }) => followsBlank || !first?.followsBlank);
    if (explains && at > 0 && first && isUnsure && "kind" in entry)
      yield { line: first.line, code: "maybe_explanation", found: first.text.trim() };
    yield entry;
  }
}
