import { parseNumber, type Separator } from "../../../support/numbers.ts";
import { ANSWER_LINE } from "./aiken.ts";
import { bothReadings, thousandsOf, valuesIn } from "./decimal-sign.ts";
import { type Entry, indentationOf, labelledFeedback, optional, outdented } from "./entry.ts";
import { type NumberReader, questionIn, withoutTitle } from "./gift-question.ts";
import { formatOf, Marked, textOf } from "./gift-text.ts";

interface Block {
  line: number;
  lines: string[];
  /** Lines that follow a question which is complete without them, and where they start. */
  trailer?: { line: number; lines: string[] };
}

/** For each line, whether it is inside a <pre>, where a blank line or a // is part of the code. */
function withinCode(lines: readonly string[]): boolean[] {
  const isCode = lines.map(() => false);
  let opened: number | undefined;
  for (const [at, line] of lines.entries()) {
    const [open, close] = [line.lastIndexOf("<pre"), line.lastIndexOf("</pre>")];
    if (close >= 0 && opened !== undefined) isCode.fill(true, opened + 1, at + 1);
    if (open !== close) opened = open > close ? at : undefined;
  }
  return isCode;
}

/** Blank lines part questions, but people also leave them out, or put them between answers. */
function blocksOf(lines: readonly string[]): Block[] {
  const [blocks, isCode] = [[] as Block[], withinCode(lines)];
  let stage: "stem" | "answers" | "after" = "stem";
  let [isAfterBlank, endsLikeQuestion] = [false, false];
  for (const [at, raw] of lines.entries()) {
    const text = raw.trim();
    if (!isCode[at] && /^(\/\/|\$CATEGORY:|$)/i.test(text)) {
      isAfterBlank ||= text === "";
      continue;
    }
    const { signs } = new Marked(text);
    const continues =
      stage === "answers" ? /^[=~#}]/.test(signs) : stage === "stem" && signs.startsWith("{");
    const startsNext =
      signs.startsWith("::") ||
      (stage === "after" && signs.includes("{")) ||
      (isAfterBlank && !continues);
    if (blocks.length === 0 || (startsNext && !isCode[at])) {
      blocks.push({ line: at + 1, lines: [] });
      [stage, endsLikeQuestion] = ["stem", false];
    }
    const block = blocks.at(-1) as Block;
    if (stage === "after" && (endsLikeQuestion || labelledFeedback(text) !== undefined))
      block.trailer ??= { line: at + 1, lines: [] };
    (block.trailer ?? block).lines.push(raw);
    const asked = stage === "stem" ? signs.split("{", 1)[0]?.trimEnd() : "";
    if (asked) endsLikeQuestion = /[?.]$/.test(asked);
    const [open, close] = [signs.lastIndexOf("{"), signs.lastIndexOf("}")];
    if (open !== close) stage = open > close ? "answers" : "after";
    // The sentence goes on after its gap, and may run over more lines.
    if (stage === "after" && !block.trailer && /[\p{L}\p{N}]/u.test(signs.slice(close + 1)))
      endsLikeQuestion = false;
    isAfterBlank = false;
  }
  return blocks;
}

const markedOf = ({ lines }: Block, outdent = indentationOf(lines[0] ?? "")) =>
  new Marked(outdented(lines, outdent)).trim();

/** Text with no braces is a description, unless it looks like a question that lost them. */
function descriptionOf(block: Block, whole: Marked): Entry {
  const { line } = block;
  const [text, title] = withoutTitle(whole);
  const isBroken =
    text.signs.includes("}") ||
    text.signs
      .split("\n")
      .some((each) => /^[=~]/.test(each.trim()) || ANSWER_LINE.test(each.trim()));
  if (isBroken) return { line, code: "no_braces" };
  const description = textOf(text) || title;
  return { line, description, isPlain: formatOf(text) === "plain" };
}

function* entriesOf(block: Block, thousands: Separator | undefined): Generator<Entry> {
  const { line, trailer } = block;
  const whole = markedOf(block);
  let unsure: string | undefined;
  const numberOf: NumberReader = (text) => {
    const [value = Number.NaN, other] = valuesIn(text, thousands);
    if (other !== undefined && !unsure?.includes(",")) unsure = text.trim();
    return value;
  };
  const found = questionIn(whole, numberOf);
  if ("code" in found)
    return yield found.code === "no_braces" ? descriptionOf(block, whole) : { line, ...found };
  if (unsure) {
    // A point is GIFT's own decimal sign. A comma has no such standing.
    const code = unsure.includes(",") ? "ambiguous_number" : "decimal_point";
    yield { line, code, found: unsure, readings: bothReadings(unsure) };
    if (code === "ambiguous_number") return;
  }
  const [first = "", ...more] = trailer?.lines.map((each) => each.trim()) ?? [];
  const label = labelledFeedback(first);
  const explanation = label === undefined ? [] : [label, ...more];
  const isIndented = block.lines.some((each) => indentationOf(each) > 0);
  const field = found.kind === "essay" ? "model" : "feedback";
  const general = found.kind === "essay" ? found.model : found.feedback;
  yield {
    line,
    ...found,
    ...optional(field, [general ?? "", ...explanation].join("\n").trim()),
    identity: isIndented ? questionIn(markedOf(block, Infinity), numberOf) : undefined,
  };
  if (trailer && label === undefined)
    yield { line: trailer.line, code: "unused_text", found: [first, ...more].join(" ") };
}

export function* readGift(lines: readonly string[]): Generator<Entry> {
  const blocks = blocksOf(lines);
  const numbers: string[] = [];
  for (const block of blocks.filter(({ lines }) => lines.some((line) => line.includes("#")))) {
    questionIn(markedOf(block), (text) => {
      numbers.push(text);
      return parseNumber(text);
    });
  }
  const thousands = thousandsOf(numbers);
  for (const block of blocks) yield* entriesOf(block, thousands);
}
