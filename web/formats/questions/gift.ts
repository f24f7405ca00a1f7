import type { Foreseen, Numeric } from "../../quiz/questions.ts";
import { parseNumber } from "../../support/numbers.ts";
import { type Cause, type Draft, type Entry, MOST_OPTIONS, truthOf } from "./entry.ts";
import { formatOf, Marked, textOf } from "./gift-text.ts";

const BLANK = "_____";

interface Answer {
  isEquals: boolean;
  /** In percent. */
  weight: number;
  body: Marked;
  feedback?: string;
}

const optional = <Key extends string>(key: Key, text: string | undefined) =>
  text ? ({ [key]: text } as Record<Key, string>) : {};

const judged = ({ feedback }: Answer, correct: boolean): Foreseen => ({
  ...(correct ? { correct } : {}),
  ...optional("feedback", feedback),
});

/** Where answers have a line each, a sign in mid-line is text: teachers write "d = 512" unescaped. */
function startsOf({ signs }: Marked): number[] {
  const atLineStarts = [...signs.matchAll(/^[^\S\n]*[=~]/gm)].map(
    (match) => match.index + match[0].length - 1,
  );
  return atLineStarts.length > 1
    ? atLineStarts
    : [...signs.matchAll(/[=~]/g)].map(({ index }) => index);
}

function answersIn(inside: Marked, format: string | undefined): Answer[] {
  const marked = startsOf(inside);
  const starts = marked[0] === 0 ? marked : [-1, ...marked];
  return starts.slice(0, MOST_OPTIONS + 1).map((start, at) => {
    const isEquals = inside.signs[start] !== "~";
    const whole = inside.slice(start + 1, starts[at + 1]).trim();
    const [prefix = "", percent] = /^%(-?[\d.,]{1,20})%/.exec(whole.signs) ?? [];
    const [body, feedback] = whole.slice(prefix.length).cut("#");
    return {
      isEquals,
      weight: percent ? parseNumber(percent) : isEquals ? 100 : 0,
      body,
      feedback: textOf(feedback, format),
    };
  });
}

function numberIn(answer: Answer): Numeric["answers"][number] {
  const text = answer.body.source.trim();
  const rest = judged(answer, answer.weight >= 100);
  if (!answer.isEquals && (text === "" || text === "*"))
    return { value: 0, tolerance: Number.MAX_VALUE, ...rest };
  const [low = 0, high, ...beyond] = text.split("..").map((part) => parseNumber(part));
  if (high !== undefined)
    return {
      value: beyond.length > 0 ? Number.NaN : (low + high) / 2,
      tolerance: Math.abs(high - low) / 2,
      ...rest,
    };
  const [value = 0, tolerance = 0, ...extra] = text.split(":").map((part) => parseNumber(part));
  return { value: extra.length > 0 ? Number.NaN : value, tolerance: Math.abs(tolerance), ...rest };
}

function fromAnswers(stem: string, inside: Marked, format: string | undefined): Draft | Cause {
  const isNumeric = inside.signs.startsWith("#");
  const answers = answersIn(isNumeric ? inside.slice(1).trim() : inside, format);
  if (answers.length > MOST_OPTIONS) return "many_options";
  const hasRight = answers.some(({ weight }) => weight >= 100);
  if (isNumeric) {
    const numbers = answers.map(numberIn);
    if (
      numbers.some(({ value, tolerance }) => !Number.isFinite(value) || !Number.isFinite(tolerance))
    )
      return "bad_number";
    return hasRight ? { kind: "numeric", stem, answers: numbers } : "no_right_option";
  }
  if (answers.some(({ body }) => !textOf(body))) return "no_answer";
  if (answers.some(({ isEquals }) => !isEquals)) {
    const kind = answers.some(({ isEquals }) => isEquals) ? "single" : "multiple";
    const options = answers.map((answer, at) => ({
      id: String(at),
      text: textOf(answer.body, format),
      ...judged(answer, kind === "single" ? answer.weight >= 100 : answer.weight > 0),
    }));
    if (options.length < 2) return "few_options";
    return options.some(({ correct }) => correct) ? { kind, stem, options } : "no_right_option";
  }
  if (answers.some(({ body }) => body.signs.includes("->"))) {
    const pairs = answers
      .map(({ body }) => body.cut("->"))
      .map(([prompt, match]) => ({ prompt: textOf(prompt, format), match: textOf(match) }));
    return pairs.every(({ match }) => match) && pairs.filter(({ prompt }) => prompt).length > 1
      ? { kind: "matching", stem, pairs }
      : "bad_pair";
  }
  return hasRight
    ? {
        kind: "short",
        stem,
        answers: answers.map((answer) => ({
          text: textOf(answer.body),
          ...judged(answer, answer.weight >= 100),
        })),
      }
    : "no_right_option";
}

function fromBraces(stem: string, braces: Marked, format: string | undefined): Draft | Cause {
  const [answers, general] = braces.cut("####");
  const [inside, feedback] = [answers.trim(), textOf(general, format)];
  if (inside.source === "") return { kind: "essay", stem, model: feedback, keyPoints: [] };
  const [head, comments] = inside.cut("#");
  const answer = truthOf(head.source);
  const [ifWrong, ifRight] = comments?.cut("#").map((part) => textOf(part, format)) ?? [];
  const found: Draft | Cause =
    answer === undefined
      ? fromAnswers(stem, inside, format)
      : {
          kind: "truefalse",
          stem,
          answer,
          ...optional("ifWrong", ifWrong),
          ...optional("ifRight", ifRight),
        };
  return typeof found === "string" ? found : { ...found, ...optional("feedback", feedback) };
}

function questionIn(whole: Marked): Draft | Cause {
  const [title, titled] = whole.signs.startsWith("::") ? whole.slice(2).cut("::") : [];
  const [before, rest] = (titled ?? whole).cut("{");
  if (!rest) return "no_braces";
  const [braces, after] = rest.cut("}");
  if (!after || braces.signs.includes("{")) return "open_brace";
  if (after.signs.includes("{")) return "several_braces";
  const format = formatOf(before);
  // Text after the braces makes them a gap in the sentence.
  const tail = /[\p{L}\p{N}.?!]/u.test(after.source) ? textOf(after, format) : "";
  const stem =
    [textOf(before, format), tail && BLANK, tail].join(" ").trim() || (titled ? textOf(title) : "");
  const found = stem ? fromBraces(stem, braces, format) : "no_stem";
  return typeof found === "string" || format !== "plain" ? found : { ...found, plain: true };
}

/** Blank lines part questions, but people also leave them out, or put them between answers. */
export function* readGift(lines: readonly string[]): Generator<Entry> {
  let block: string[] = [];
  let line = 0;
  let stage: "stem" | "answers" | "after" = "stem";
  let isAfterBlank = false;
  const entry = (): Entry => ({ line, found: questionIn(new Marked(block.join("\n")).trim()) });
  for (const [at, raw] of lines.entries()) {
    const text = raw.trim();
    if (text.startsWith("//") || /^\$CATEGORY:/i.test(text)) continue;
    if (text === "") {
      isAfterBlank = true;
      continue;
    }
    const { signs } = new Marked(text);
    const continues =
      stage === "answers" ? /^[=~#}]/.test(signs) : stage === "stem" && signs.startsWith("{");
    const startsNext =
      signs.startsWith("::") ||
      (stage === "after" && signs.includes("{")) ||
      (isAfterBlank && !continues);
    if (block.length > 0 && startsNext) {
      yield entry();
      [block, stage] = [[], "stem"];
    }
    if (block.length === 0) line = at + 1;
    block.push(text);
    const [open, close] = [signs.lastIndexOf("{"), signs.lastIndexOf("}")];
    if (open !== close) stage = open > close ? "answers" : "after";
    isAfterBlank = false;
  }
  if (block.length > 0) yield entry();
}
