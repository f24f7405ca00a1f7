import { keyword } from "../../support/keyword.ts";
import { parseNumber, valuesMeantBy } from "../../support/numbers.ts";
import { type Row, rowsOf } from "../delimited.ts";
import {
  type Cause,
  type Draft,
  type Entry,
  lettered,
  lettersIn,
  MOST_OPTIONS,
  truthOf,
} from "./entry.ts";

const HEADER_WITHIN_LINES = 50;
const NAMES = {
  stem: /^(questions?|question text|stem|perguntas?|questao|questoes|enunciado)$/,
  answer:
    /^((correct|right) answer|answers?|correct|key|respostas?( correta| certa)?|(alternativa )?correta|gabarito)$/,
  feedback: /^(feedback|explanation|comments?|comentarios?|explicacao|justificativa)$/,
  tolerance: /^(tolerance|tolerancia)$/,
};
const OPTION =
  /^(?:(?:option|choice|alternative|answer|opcao|alternativa|resposta) ?)?([a-z]|\d{1,2})$/;
const OWN_WORDS = /^(essay|own words|dissertativa|discursiva)$/;

export interface Header extends Record<keyof typeof NAMES, number> {
  line: number;
  delimiter: string;
  width: number;
  /** The column of option A, B and so on. */
  options: number[];
  areOptionsNumbered: boolean;
}

function headerIn({ line, cells }: Row, delimiter: string): Header | undefined {
  const names = cells.slice(0, 100).map(keyword);
  // "Questão" may number the rows beside an "Enunciado" that holds the text.
  const column = (name: keyof typeof NAMES) =>
    name === "stem" && names.includes("enunciado")
      ? names.indexOf("enunciado")
      : names.findIndex((each) => NAMES[name].test(each));
  const [stem, answer] = [column("stem"), column("answer")];
  if (stem < 0 || answer < 0) return undefined;
  const marks = names.map((name) => OPTION.exec(name)?.[1]);
  const areOptionsNumbered = !marks.includes("a");
  const options: number[] = [];
  while (options.length < MOST_OPTIONS) {
    const at = marks.indexOf(
      areOptionsNumbered ? String(options.length + 1) : String.fromCharCode(97 + options.length),
    );
    if (at < 0) break;
    options.push(at);
  }
  return {
    line,
    delimiter,
    width: cells.length,
    stem,
    answer,
    feedback: column("feedback"),
    tolerance: column("tolerance"),
    options,
    areOptionsNumbered,
  };
}

export function findHeader(lines: readonly string[]): Header | undefined {
  const top = lines.slice(0, HEADER_WITHIN_LINES).map((line) => line.slice(0, 2000));
  for (const delimiter of [";", "\t", ",", "|"]) {
    for (const row of rowsOf(top, delimiter)) {
      const header = headerIn(row, delimiter);
      if (header) return header;
    }
  }
  return undefined;
}

function rightOptions(
  answer: string,
  texts: string[],
  { areOptionsNumbered }: Header,
): number[] | undefined {
  const letters = lettersIn(answer);
  if (letters?.every((at) => texts[at])) return letters;
  if (areOptionsNumbered && /^\d$/.test(answer)) return [Number(answer) - 1];
  const named = texts.findIndex((text) => text.toLowerCase() === answer.toLowerCase());
  return named < 0 ? undefined : [named];
}

function typedQuestion(stem: string, answer: string, toleranceText: string): Draft | Cause {
  const truth = truthOf(answer);
  if (truth !== undefined) return { kind: "truefalse", stem, answer: truth };
  const values = valuesMeantBy(answer);
  if (values.length === 0) {
    if (toleranceText) return "bad_number";
    const answers = answer
      .split("|")
      .flatMap((text) => (text.trim() ? [{ text: text.trim(), correct: true }] : []));
    return answers.length > 0 ? { kind: "short", stem, answers } : "no_answer";
  }
  const tolerance = toleranceText ? Math.abs(parseNumber(toleranceText)) : 0;
  return Number.isNaN(tolerance)
    ? "bad_number"
    : {
        kind: "numeric",
        stem,
        answers: values.map((value) => ({ value, tolerance, correct: true })),
      };
}

function questionIn(cells: string[], header: Header): Draft | Cause {
  if (cells.slice(header.width).some(Boolean)) return "extra_cells";
  const [stem = "", answer = "", feedback = "", tolerance = ""] = [
    header.stem,
    header.answer,
    header.feedback,
    header.tolerance,
  ].map((column) => cells[column]);
  if (!stem) return "no_stem";
  if (!answer) return "no_answer";
  const texts = header.options.map((column) => cells[column] ?? "");
  if (!texts.some(Boolean) && OWN_WORDS.test(keyword(answer)))
    return { kind: "essay", stem, model: feedback, keyPoints: [] };
  const found = texts.some(Boolean)
    ? lettered(stem, texts, rightOptions(answer, texts, header))
    : typedQuestion(stem, answer, tolerance);
  return typeof found === "string" || !feedback ? found : { ...found, feedback };
}

export function* readSheet(lines: readonly string[], header: Header): Generator<Entry> {
  for (const row of rowsOf(lines, header.delimiter)) {
    const { line, cells, isBroken } = row;
    if (line <= header.line) continue;
    if (isBroken) yield { line, found: "open_quote" };
    else if (
      [header.stem, header.answer, ...header.options].some((column) => cells[column]) &&
      !headerIn(row, header.delimiter)
    )
      yield { line, found: questionIn(cells, header) };
  }
}
