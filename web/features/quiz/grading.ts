import { clamp } from "../../support/ranges.ts";
import { normalized } from "../../support/unicode.ts";
import type { Foreseen, Matching, Numeric, Question, Response, ShortAnswer } from "./questions.ts";
import { answersMeantBy, isRoundingOf } from "./rounding.ts";
import { workOf } from "./tasks.ts";

/** A text as Moodle compares it. */
function exact(text: string, { matchesCase }: ShortAnswer): string {
  const trimmed = normalized(text).trim();
  return matchesCase ? trimmed : trimmed.toLowerCase();
}

/**
 * A text without the slips of typing: accents, a hyphen inside a word, spacing and a closing full
 * stop. Whatever could be maths stays, as in n!, 10⁴, a-b, ≠ and the space of "1 0".
 */
const lenient = (text: string, question: ShortAnswer): string =>
  exact(text, question)
    .replace(/\p{Script=Latin}/gu, (letter) => letter.normalize("NFD").charAt(0))
    .replace(/[‘’]/g, "'")
    .replaceAll("−", "-")
    .replace(/(?<=\p{L}{2})-(?=\p{L}{2})/gu, "")
    .replace(/\s+/g, " ")
    .replace(/(?<!\d) | (?!\d)/g, "")
    .replace(/\.$/, "");

/** An expected answer as a student should read it. */
export const withoutEscapes = (expected: string): string => expected.replaceAll("\\*", "*");

/** As in Moodle, a * in the expected text stands for anything, and \* for a star. */
function fits(expected: string, text: string): boolean {
  const [start = "", ...parts] = expected.split(/(?<!\\)\*/).map(withoutEscapes);
  const end = parts.pop();
  if (end === undefined || !text.startsWith(start)) return end === undefined && start === text;
  const reached = parts.reduce(
    (from, part) =>
      from < 0 || !text.includes(part, from) ? -1 : text.indexOf(part, from) + part.length,
    start.length,
  );
  return reached >= 0 && text.slice(reached).endsWith(end);
}

/** Leniency comes second, so it never overrules an answer that Moodle would have matched. */
function shortAnswerFor(question: ShortAnswer, text: string): Foreseen | undefined {
  const firstFit = (form: typeof exact, answers: ShortAnswer["answers"]) =>
    answers.find((answer) => fits(form(answer.text, question), form(text, question)));
  const found = firstFit(exact, question.answers);
  if (found && !/^\*+$/.test(found.text)) return found;
  // In "* add *" the spaces ask for a whole word, so they cannot be dropped.
  const tolerant = question.answers.filter((answer) => !/ \*|(?<!\\)\* /.test(answer.text));
  return firstFit(lenient, tolerant) ?? found;
}

function numericAnswerFor({ answers, decimals }: Numeric, text: string): Foreseen | undefined {
  const fitting =
    decimals === undefined
      ? answersMeantBy(text).map((meant) =>
          // The slack keeps a value on the very edge, such as 0.15 for 0.14 ± 0.01, inside.
          answers.find(
            ({ value, tolerance }) =>
              Math.abs(meant - value) <= tolerance + 1e-12 * Math.abs(value),
          ),
        )
      : answers.filter(({ value }) => isRoundingOf(text, value, decimals));
  const earned = (answer?: Foreseen) => (answer?.correct ? 1 : (answer?.credit ?? 0));
  // The better one counts where "1,024" has two readings, or a slip rounds as the right answer does.
  return fitting.filter(Boolean).sort((a, b) => earned(b) - earned(a))[0];
}

/** The foreseen answer that a text is. As in Moodle, the first that fits decides, even a wrong one. */
export const foreseenFor = (question: Numeric | ShortAnswer, text: string): Foreseen | undefined =>
  question.kind === "numeric" ? numericAnswerFor(question, text) : shortAnswerFor(question, text);

/** Of the ways to read a number such as 1,024, the one that was graded. */
export function numberMeant(question: Numeric, text: string): number | undefined {
  const readings = answersMeantBy(text);
  const foreseen = foreseenFor(question, text);
  const isGraded = (value: number) => foreseenFor(question, value.toExponential()) === foreseen;
  return readings.find(isGraded) ?? readings[0];
}

/** Two prompts may share a match, so matches are compared by their text. */
export const isMatched = ({ pairs }: Matching, picks: readonly string[], index: number): boolean =>
  Boolean(picks[index]) && pairs[Number(picks[index])]?.match === pairs[index]?.match;

export function isComplete(question: Question, { picks, text }: Response): boolean {
  switch (question.kind) {
    case "numeric":
      return answersMeantBy(text).length > 0;
    case "short":
    case "essay":
      return text.trim() !== "";
    case "matching":
      return question.pairs.every(({ prompt }, index) => !prompt || picks[index]);
    default:
      return picks.length > 0;
  }
}

export function isCorrect(question: Question, { picks, text }: Response): boolean {
  switch (question.kind) {
    case "single":
      return question.options.some(({ id, correct }) => correct && id === picks[0]);
    case "multiple":
      return question.options.every(({ id, correct = false }) => correct === picks.includes(id));
    case "truefalse":
      return picks[0] === String(question.answer);
    case "numeric":
    case "short":
      return foreseenFor(question, text)?.correct === true;
    case "matching":
      return question.pairs.every(
        ({ prompt }, index) => !prompt || isMatched(question, picks, index),
      );
    case "essay":
      return question.task
        ? workOf({ picks }).hasResult
        : question.keyPoints.every((_, point) => picks.includes(String(point)));
  }
}

/** The share of the mark that a response earns by the teacher's weights, if it is not right. */
export function partialCredit(question: Question, { picks, text }: Response): number {
  const isChoice = question.kind === "single" || question.kind === "multiple";
  const isTyped = question.kind === "numeric" || question.kind === "short";
  const given = isChoice
    ? question.options.filter(({ id }) => picks.includes(id))
    : [isTyped ? foreseenFor(question, text) : undefined];
  const sum = given.reduce((all, each) => all + (each?.credit ?? 0), 0);
  return Math.round(10_000 * clamp(sum, { min: 0, max: 1 })) / 10_000;
}
