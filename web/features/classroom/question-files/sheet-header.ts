import { type Row, rowsOf } from "../../../support/files/delimited.ts";
import { keyword } from "../../../support/unicode.ts";
import { FEEDBACK_NAME, letterOf } from "./entry.ts";

const HEADER_WITHIN_LINES = 50;
const MOST_COLUMNS = 100;
const STEM = /^(questions?|question text|stem|prompt|perguntas?|questao|questoes|enunciado)$/;
const ANSWER =
  /^((correct|right) (answer|option|choice)s?|answers?|answer key|correct|key|respostas?( correta| certa)?|((alternativa|opcao|letra) )?(correta|certa)|gabarito)$/;
const TOLERANCE = /^(tolerance|tolerancia)$/;
const OPTION =
  /^(opt|options?|choices?|alt|alternative|answer|opcao|alternativa|resposta|resp|item|)$/;
const WRONG =
  /\b(wrong|incorrect|false|distract[eo]r|errada|incorreta|falsa|distrator|distratora)s?\b/;
/** "Letra A", "Option 2", "opt3", "B". */
const MARKED = /^(?:(.*?) ?(\d{1,2})|(?:(.*) )?([a-z]))$/;

/** What each column of a sheet is for, by its index. */
export interface Header {
  line: number;
  delimiter: string;
  names: string[];
  /** Those that could hold the question. "Questão" may only number the rows. */
  stems: number[];
  answer: number;
  tolerance: number;
  feedback: number[];
  /** Option A, B and so on. */
  options: number[];
  areOptionsNumbered: boolean;
  /** Wrong options, beside an answer that is the right one's text. */
  distractors: number[];
}

/** The longest run of columns that differ only by A, B, C or 1, 2, 3, or that share one name. */
function optionColumns(names: string[]): Pick<Header, "options" | "areOptionsNumbered"> {
  const marks = names.map((name) => {
    const [, numbered, number, lettered = "", letter] = MARKED.exec(name) ?? [];
    return { prefix: numbered ?? lettered, mark: number ?? letter?.toUpperCase() };
  });
  const runs = marks.flatMap(({ prefix, mark }) => {
    const areOptionsNumbered = mark === "1";
    // Anything may be numbered, such as hints; only options go by letters.
    const isStart = areOptionsNumbered ? OPTION.test(prefix) : mark === "A";
    if (!isStart || FEEDBACK_NAME.test(prefix) || WRONG.test(prefix)) return [];
    const options: number[] = [];
    for (;;) {
      const next = areOptionsNumbered ? String(options.length + 1) : letterOf(options.length);
      const at = marks.findIndex((each) => each.prefix === prefix && each.mark === next);
      if (at < 0) return [{ options, areOptionsNumbered }];
      options.push(at);
    }
  });
  const alike = names.flatMap((name, at) =>
    name && OPTION.test(name) && !ANSWER.test(name) ? [at] : [],
  );
  const [longest] = runs.sort((a, b) => b.options.length - a.options.length);
  return longest ?? { options: alike.length > 1 ? alike : [], areOptionsNumbered: false };
}

export function headerIn({ line, cells }: Row, delimiter: string): Header | undefined {
  const names = cells.slice(0, MOST_COLUMNS).map(keyword);
  const all = (pattern: RegExp) => names.flatMap((name, at) => (pattern.test(name) ? [at] : []));
  const [stems, [answer]] = [all(STEM), all(ANSWER)];
  if (stems.length === 0 || answer === undefined) return undefined;
  return {
    line,
    delimiter,
    names: cells,
    stems: stems.sort(
      (a, b) => Number(names[b] === "enunciado") - Number(names[a] === "enunciado"),
    ),
    answer,
    tolerance: all(TOLERANCE)[0] ?? -1,
    feedback: all(FEEDBACK_NAME),
    ...optionColumns(names),
    distractors: all(WRONG).filter(
      (at) => !names[at]?.split(" ").some((word) => FEEDBACK_NAME.test(word)),
    ),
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
