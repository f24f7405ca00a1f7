import { parseNumber } from "../../../support/numbers.ts";
import { MOST_OPTIONS, optional, type Parsed, truthOf } from "./entry.ts";
import { bySoundReading } from "./gift-signs.ts";
import { formatOf, type Marked, textOf } from "./gift-text.ts";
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
export type NumberReader = (text: string) => number;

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

export function withoutTitle(whole: Marked): [text: Marked, title: string] {
  const [title, titled] = whole.signs.startsWith("::") ? whole.slice(2).cut("::") : [];
  return titled ? [titled, textOf(title)] : [whole, ""];
}

export function questionIn(whole: Marked, numberOf: NumberReader): Parsed {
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
