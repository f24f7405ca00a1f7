import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { escapeMarkup } from "../../../support/markup.ts";
import { parseNumber } from "../../../support/numbers.ts";
import { type Entry, optional, type Parsed, truthOf } from "./entry.ts";
import { fromMarkdown } from "./gift-text.ts";
import { ANY_NUMBER, choiceOf, matchingOf, numericOf, shortAnswerOf } from "./weighted.ts";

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

function questionIn(question: XmlElement, type: string, stem: string): Parsed {
  const answers = childrenOf(question, "answer").map((answer) => ({
    text: type === "multichoice" ? markupOf(answer) : readValue(answer, "text"),
    weight: parseNumber(answer.attributes.fraction ?? "0"),
    feedback: markupOf(childOf(answer, "feedback")),
    tolerance: parseNumber(readValue(answer, "tolerance") || "0"),
  }));
  const isOff = (name: string) => /^(0|false)$/.test(readValue(question, name));
  switch (type) {
    case "multichoice":
      return {
        ...choiceOf(stem, isOff("single") ? "multiple" : "single", answers),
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
        ...(readValue(question, "usecase") === "1" ? { matchesCase: true } : {}),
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
    const found = stem ? questionIn(question, type, stem) : { code: "no_stem" as const };
    const general = markupOf(childOf(question, "generalfeedback"));
    yield { line, ...found, ...optional(type === "essay" ? "model" : "feedback", general) };
  }
}
