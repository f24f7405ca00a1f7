// Reads GIFT: first one question from its text, then a file as the blocks that hold its questions.

import { parseNumber, type Separator } from "../../../support/numbers.ts";
import { ANSWER_LINE } from "./aiken.ts";
import { bothReadings, thousandsOf, valuesIn } from "./answer-keys.ts";
import {
  type Entry,
  indentationOf,
  labelledFeedback,
  MOST_OPTIONS,
  optional,
  outdented,
  type Parsed,
  truthOf,
} from "./entry.ts";
import { bySoundReading } from "./gift-signs.ts";
import { formatOf, Marked, textOf } from "./gift-text.ts";
import {
  ANY_NUMBER,
  choiceOf,
  matchingOf,
  numericOf,
  shortAnswerOf,
  type Weighted,
} from "./weighted.ts";

const BLANK = "_____";

/** Reads one number of a numeric answer, by the rule of its file. */
type NumberReader = (text: string) => number;

interface Context {
  stem: string;
  format: string | undefined;
  numberOf: NumberReader;
}

interface Answer extends Weighted {
  isEquals: boolean;
  body: Marked;
}

function answersAt(marked: number[], inside: Marked, format: string | undefined): Answer[] {
  const starts = marked[0] === 0 ? marked : [-1, ...marked];
  return starts.slice(0, MOST_OPTIONS + 1).map((start, at) => {
    const isEquals = inside.signs[start] !== "~";
    const whole = inside
      .slice(start + 1, starts[at + 1])
      .trim()
      .outdentedAs(inside, start);
    const [prefix = "", percent] = /^%(-?[\d.,]{1,20})%/.exec(whole.signs) ?? [];
    const [body, feedback] = whole.slice(prefix.length).cut("#");
    return {
      isEquals,
      body,
      text: textOf(body, format),
      weight: percent ? parseNumber(percent) : isEquals ? 100 : 0,
      feedback: textOf(feedback, format),
    };
  });
}

/** "3", "3:0.5" or "1..5". */
function intervalOf({ body, isEquals }: Answer, numberOf: NumberReader) {
  const text = body.source.trim();
  if (text === "*" || (!isEquals && text === "")) return ANY_NUMBER;
  const isRange = text.includes("..");
  const [first = 0, second = 0, ...extra] = text.split(isRange ? ".." : ":", 3).map(numberOf);
  if (extra.length > 0) return { value: Number.NaN, tolerance: 0 };
  return isRange
    ? { value: (first + second) / 2, tolerance: (second - first) / 2 }
    : { value: first, tolerance: second };
}

function fromAnswers(starts: number[], inside: Marked, { stem, format }: Context): Parsed {
  const answers = answersAt(starts, inside, format);
  const isChoice = answers.some(({ isEquals }) => !isEquals);
  // "{Paris}" is a short answer. Lines or options with no sign could be anything.
  if (starts[0] !== 0 && (isChoice || answers[0]?.body.source.includes("\n")))
    return { code: "unmarked_answer" };
  if (isChoice)
    return choiceOf(
      stem,
      answers.some(({ isEquals }) => isEquals) ? "single" : "multiple",
      answers,
    );
  if (!answers.some(({ body }) => body.signs.includes("->")))
    return shortAnswerOf(
      stem,
      answers.map((answer) => ({ ...answer, text: textOf(answer.body) })),
    );
  return matchingOf(
    stem,
    answers
      .map(({ body }) => body.cut("->"))
      .map(([prompt, match]) => ({ prompt: textOf(prompt, format), match: textOf(match) })),
  );
}

function fromBraces(inside: Marked, context: Context): Parsed {
  const { stem, format, numberOf } = context;
  if (inside.signs.startsWith("#")) {
    const numbers = inside.slice(1).trim();
    return bySoundReading(numbers, (starts) =>
      numericOf(
        stem,
        answersAt(starts, numbers, format).map((answer) => ({
          ...answer,
          text: answer.text || "*",
          ...intervalOf(answer, numberOf),
        })),
      ),
    );
  }
  const [head, comments] = inside.cut("#");
  const answer = truthOf(head.source);
  if (answer === undefined)
    return bySoundReading(inside, (starts) => fromAnswers(starts, inside, context));
  const [ifWrong, ifRight] = comments?.cut("#").map((part) => textOf(part, format)) ?? [];
  return {
    kind: "truefalse",
    stem,
    answer,
    ...optional("ifWrong", ifWrong),
    ...optional("ifRight", ifRight),
  };
}

function withoutTitle(whole: Marked): [text: Marked, title: string] {
  const [title, titled] = whole.signs.startsWith("::") ? whole.slice(2).cut("::") : [];
  return titled ? [titled, textOf(title)] : [whole, ""];
}

function questionIn(whole: Marked, numberOf: NumberReader): Parsed {
  const [text, title] = withoutTitle(whole);
  const [before, rest] = text.cut("{");
  if (!rest) return { code: "no_braces" };
  if (/^\d*:[A-Z_]+:/.test(rest.signs)) return { code: "unsupported", found: "cloze" };
  const [braces, after] = rest.cut("}");
  if (!after || braces.signs.includes("{")) return { code: "open_brace" };
  if (after.signs.includes("{")) return { code: "several_braces" };
  const format = formatOf(before);
  // Text after the braces makes them a gap in the sentence.
  const tail = /[\p{L}\p{N}.?!]/u.test(after.source) ? textOf(after, format) : "";
  const stem = [textOf(before, format), tail && BLANK, tail].join(" ").trim() || title;
  if (!stem) return { code: "no_stem" };
  const [answers, general] = braces.cut("####");
  const [inside, feedback] = [answers.trim(), textOf(general, format)];
  const found: Parsed = inside.source
    ? { ...fromBraces(inside, { stem, format, numberOf }), ...optional("feedback", feedback) }
    : { kind: "essay", stem, model: feedback, keyPoints: [] };
  return "code" in found || format !== "plain" ? found : { ...found, plain: true };
}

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
    // GIFT's decimal sign is the point, so "2.048" is kept as Moodle reads it, and "2,048" is left out.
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
