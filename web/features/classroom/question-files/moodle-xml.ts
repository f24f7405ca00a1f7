import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { escapeMarkup } from "../../../support/markup.ts";
import { parseNumber } from "../../../support/numbers.ts";
import { keyword } from "../../../support/unicode.ts";
import { type Entry, optional, type Parsed, truthOf } from "./entry.ts";
import { fromMarkdown } from "./gift-text.ts";
import {
  ANY_NUMBER,
  choiceOf,
  matchingOf,
  numericOf,
  shortAnswerOf,
  type Weighted,
} from "./weighted.ts";

const PICTURE_TYPES: Record<string, string> = { jpg: "jpeg", svg: "svg+xml" };
/** How Moodle's texts refer to a file that is attached to them. */
const ATTACHED = /@@PLUGINFILE@@(\/[^"'?#>]{1,500})(?:\?[^"'>]{0,200})?/g;

const childrenOf = (parent: XmlElement | undefined, name: string): XmlElement[] =>
  (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && child.name === name,
  );
const childOf = (parent: XmlElement | undefined, name: string) => childrenOf(parent, name)[0];
const readValue = (parent: XmlElement | undefined, name: string) =>
  childOf(parent, name)?.text.trim() ?? "";

const unescaped = (path: string) =>
  new URLSearchParams(`p=${path.replaceAll("+", "%2B")}`).get("p");

/** The HTML of an element that has a <text>, with its attached pictures inside it. */
function markupOf(holder: XmlElement | undefined): string {
  const text = readValue(holder, "text");
  const format = holder?.attributes.format;
  if (format === "plain_text") return escapeMarkup(text);
  const files = new Map(
    childrenOf(holder, "file").map((file) => {
      const { path = "/", name = "" } = file.attributes;
      const ending = name.split(".").at(-1)?.toLowerCase().replace(/\W/g, "") ?? "";
      const content = file.text.replace(/[^\w+/=]/g, "");
      return [path + name, `data:image/${PICTURE_TYPES[ending] ?? ending};base64,${content}`];
    }),
  );
  // A file is written in once, however often it is cited, so a small bank cannot swell.
  return (format === "markdown" ? fromMarkdown(text) : text).replace(ATTACHED, (whole, path) => {
    const [name, picture] = [unescaped(path) ?? "", files.get(unescaped(path) ?? "")];
    files.delete(name);
    return picture ?? whole;
  });
}

/** What Moodle puts in every new question's combined feedback. The quiz says as much itself. */
const STOCK_FEEDBACK =
  /^(p )?(your answer is|(a )?sua resposta esta|(su )?respuesta( es)?) (partially |parcialmente )?(in)?correc?ta?( p)?$/;
const COMBINED = ["correctfeedback", "incorrectfeedback"];
/** Elements that change what a student sees or earns in Moodle, and that the quiz has no place for. */
const UNUSED = [
  "hint",
  "graderinfo",
  "responsetemplate",
  "instructions",
  "partiallycorrectfeedback",
];

function ownText(question: XmlElement, name: string): string {
  const text = childrenOf(question, name).map(markupOf).join("");
  return STOCK_FEEDBACK.test(keyword(text)) ? "" : text;
}

/** The quiz shows feedback by option, so that for any right or wrong answer goes to each such option. */
function withCombinedFeedback(question: XmlElement, answers: Weighted[]): Weighted[] {
  const [right, wrong] = COMBINED.map((name) => ownText(question, name));
  return answers.map((answer) => {
    const added = answer.weight >= 100 ? right : answer.weight <= 0 && wrong;
    return { ...answer, feedback: [answer.feedback, added].filter(Boolean).join("\n") };
  });
}

/** The unit that a numeric question's answers are in, whose multiplier is 1. */
function unitOf(question: XmlElement): string {
  const units = childrenOf(childOf(question, "units"), "unit");
  const base = units.find((unit) => parseNumber(readValue(unit, "multiplier") || "1") === 1);
  return readValue(base ?? units[0], "unit_name");
}

function questionIn(question: XmlElement, type: string, stem: string): Parsed {
  const answers = childrenOf(question, "answer").map((answer) => ({
    text: type === "multichoice" ? markupOf(answer) : readValue(answer, "text"),
    weight: parseNumber(answer.attributes.fraction || "0"),
    feedback: markupOf(childOf(answer, "feedback")),
    tolerance: parseNumber(readValue(answer, "tolerance") || "0"),
  }));
  const isOff = (name: string) => /^(0|false)$/.test(readValue(question, name));
  switch (type) {
    case "multichoice":
      return {
        ...(isOff("single")
          ? choiceOf(stem, "multiple", answers)
          : choiceOf(stem, "single", withCombinedFeedback(question, answers))),
        ...(isOff("shuffleanswers") ? { keepsOrder: true } : {}),
      };
    case "truefalse": {
      const [right, wrong] = [true, false].map((isRight) =>
        answers.find(({ weight }) => weight >= 100 === isRight),
      );
      const answer = truthOf(right?.text ?? "");
      if (answer === undefined) return { code: "no_right_option" };
      const comments = {
        ...optional("ifWrong", wrong?.feedback),
        ...optional("ifRight", right?.feedback),
      };
      return { kind: "truefalse", stem, answer, ...comments };
    }
    case "shortanswer":
      return {
        ...shortAnswerOf(stem, answers),
        ...(/^(1|true)$/.test(readValue(question, "usecase")) ? { matchesCase: true } : {}),
      };
    case "numerical":
      return numericOf(
        stem,
        answers.map((answer) => ({
          ...answer,
          ...(answer.text === "*" ? ANY_NUMBER : { value: parseNumber(answer.text) }),
        })),
      );
    case "match":
    case "matching":
      return matchingOf(
        stem,
        childrenOf(question, "subquestion").map((pair) => ({
          prompt: markupOf(pair),
          match: readValue(childOf(pair, "answer"), "text"),
        })),
      );
    case "essay":
      return { kind: "essay", stem, model: "", keyPoints: [] };
    default:
      return { code: "unsupported", found: type === "multianswer" ? "cloze" : type };
  }
}

function* entriesOf(
  question: XmlElement,
  line: number,
  type: string,
  stem: string,
): Generator<Entry> {
  const found: Parsed = stem ? questionIn(question, type, stem) : { code: "no_stem" };
  if ("code" in found) return yield { line, ...found };
  const grade = readValue(question, "defaultgrade") || "1";
  const weight = parseNumber(grade);
  if (!(weight > 0)) return yield { line, code: "bad_weight", found: grade };
  const general = markupOf(childOf(question, "generalfeedback"));
  const unit = found.kind === "numeric" ? unitOf(question) : "";
  yield {
    line,
    ...found,
    ...optional(type === "essay" ? "model" : "feedback", general),
    ...(weight === 1 ? {} : { weight }),
    ...(unit ? { stem: `${stem} (${escapeMarkup(unit)})`, identity: found } : {}),
  };
  if (unit) yield { line, code: "unit_unchecked", found: unit };
  for (const name of [...UNUSED, ...(found.kind === "single" ? [] : COMBINED)])
    if (ownText(question, name)) yield { line, code: "unused_setting", found: name };
}

export function* readMoodleXml(text: string): Generator<Entry> {
  const blank = text.search(/\S/);
  let questions: XmlElement[];
  try {
    const { root } = parseXml(text.slice(blank), {
      includeOffsets: true,
      ignoreUndefinedEntities: true,
    });
    questions = childrenOf(root ?? undefined, "question");
  } catch (error) {
    const before = text.slice(0, blank + (error instanceof XmlError ? error.pos : 0));
    return yield { line: before.split("\n").length, code: "bad_xml" };
  }
  let [line, counted] = [1, 0];
  for (const question of questions) {
    line += text.slice(counted, blank + question.start).split("\n").length - 1;
    counted = blank + question.start;
    const { type = "?" } = question.attributes;
    const stem = markupOf(childOf(question, "questiontext"));
    if (type === "category") continue;
    if (type === "description") {
      yield { line, description: stem };
      continue;
    }
    yield* entriesOf(question, line, type, stem);
  }
}
