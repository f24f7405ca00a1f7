import { type Row, rowsOf } from "../../../support/files/delimited.ts";
import { type Separator, valuesMeantBy } from "../../../support/numbers.ts";
import { keyword } from "../../../support/unicode.ts";
import {
  type Convention,
  conventionOf,
  type KeyReading,
  keyedChoice,
  readingsOfKey,
} from "./answer-keys.ts";
import { bothReadings, thousandsOf, valuesIn } from "./decimal-sign.ts";
import { type Entry, lettered, MOST_QUESTIONS, optional, type Parsed, truthOf } from "./entry.ts";
import { type Header, headerIn } from "./sheet-header.ts";

const OWN_WORDS = /^(essay|own words|dissertativa|discursiva)$/;
/** "7", "7.", "Q7". */
const ROW_NUMBER = /^(\p{L}{1,8} ?)?\d{1,5}[.)]?$/u;

/** A row's cells, by what they are for. */
interface Cells {
  stem: string;
  answer: string;
  tolerance: string;
  feedback: string;
  options: string[];
  distractors: string[];
  keys: KeyReading[];
  hasUnusedCells: boolean;
}

/** What holds for all of a sheet's rows. */
interface Rules {
  convention?: Convention;
  thousands?: Separator;
}

function typedQuestion(cells: Cells, valuesOf: (text: string) => number[]): Parsed {
  const { stem, answer } = cells;
  const values = valuesOf(answer);
  if (values.length > 0) {
    const [size] = cells.tolerance ? valuesOf(cells.tolerance) : [0];
    if (size === undefined) return { code: "bad_number" };
    const answers = values.map((value) => ({ value, tolerance: Math.abs(size), correct: true }));
    return { kind: "numeric", stem, answers };
  }
  const truth = truthOf(answer);
  if (truth !== undefined) return { kind: "truefalse", stem, answer: truth };
  if (cells.tolerance) return { code: "bad_number" };
  // Its options are in columns that were not understood.
  if (cells.hasUnusedCells && /^[a-h]$/i.test(answer)) return { code: "unknown_option" };
  const answers = answer
    .split("|")
    .flatMap((text) => (text.trim() ? [{ text: text.trim(), correct: true }] : []));
  return answers.length > 0 ? { kind: "short", stem, answers } : { code: "no_answer" };
}

function questionIn(cells: Cells, { convention, thousands }: Rules): Parsed {
  const { stem, answer, options, distractors } = cells;
  if (!stem) return { code: "no_stem" };
  if (!answer) return { code: "no_answer" };
  if (options.some(Boolean)) return keyedChoice(stem, options, cells.keys, convention);
  if (distractors.length > 0) return lettered(stem, [answer, ...distractors], [0]);
  if (OWN_WORDS.test(keyword(answer)))
    return { kind: "essay", stem, model: cells.feedback, keyPoints: [] };
  return typedQuestion(cells, (text) => valuesIn(text, thousands));
}

function* entriesOf(line: number, cells: Cells, rules: Rules): Generator<Entry> {
  const found = questionIn(cells, rules);
  if ("code" in found) return yield { line, ...found };
  const isNumeric = found.kind === "numeric";
  const feedback = [found.feedback, cells.feedback].filter(Boolean).join("\n");
  yield {
    line,
    ...found,
    ...(found.kind === "essay" ? {} : optional("feedback", feedback)),
    typed: true,
    identity: isNumeric ? typedQuestion(cells, valuesMeantBy) : undefined,
  };
  if (isNumeric && found.answers.length > 1)
    yield { line, code: "both_numbers", found: cells.answer, readings: bothReadings(cells.answer) };
  const unused = [
    !isNumeric && cells.tolerance,
    cells.options.some(Boolean) && cells.distractors.join(" "),
  ].find(Boolean);
  if (unused) yield { line, code: "unused_text", found: unused };
}

/** The rows under one header. */
function* readTable(header: Header, rows: Row[]): Generator<Entry> {
  const filledIn = (column: number) => rows.flatMap(({ cells }) => cells[column] || []);
  const numbersRows = (column: number) => {
    const filled = filledIn(column);
    return filled.every((cell) => ROW_NUMBER.test(cell)) && new Set(filled).size === filled.length;
  };
  const [first = 0] = header.stems;
  const stem = header.stems.find((column) => !numbersRows(column)) ?? first;
  const { answer, tolerance, feedback, options, distractors } = header;
  const used = new Set([stem, answer, tolerance, ...feedback, ...options, ...distractors]);
  const unused = [...header.names.keys()].filter(
    (column) =>
      !used.has(column) && filledIn(column).length > 0 && !(column < stem && numbersRows(column)),
  );
  for (const column of unused)
    yield {
      line: header.line,
      code: "unused_column",
      found: header.names[column] || `${column + 1}`,
    };

  const all = rows.map(({ cells }): Cells => {
    const at = (column: number) => cells[column] ?? "";
    const texts = options.map(at);
    return {
      stem: at(stem),
      answer: at(answer),
      tolerance: at(tolerance),
      feedback: feedback.map(at).filter(Boolean).join("\n"),
      options: texts,
      distractors: distractors.map(at).filter(Boolean),
      // Under lettered columns, a number is an option's text or nothing.
      keys: readingsOfKey(at(answer), texts).filter(
        ({ convention }) => convention !== "position" || header.areOptionsNumbered,
      ),
      hasUnusedCells: unused.some(at),
    };
  });
  // Where other keys are the options' own numbers, a 3 that is none of them is a slip, not a place.
  const isByText = ({ keys }: Cells) => conventionOf([keys]) === "text";
  const numeric = all.filter(({ options }) => options.every((text) => /^[\d.,-]*$/.test(text)));
  for (const cells of numeric.some(isByText) ? numeric : []) {
    if (conventionOf([cells.keys]) === "position") cells.keys = [];
  }
  const typed = all.filter((cells) => !cells.options.some(Boolean));
  const rules = {
    convention: conventionOf(all.map(({ keys }) => keys)),
    thousands: thousandsOf(typed.flatMap((cells) => [cells.answer, cells.tolerance])),
  };
  for (const [at, { line, cells, isBroken }] of rows.entries()) {
    if (isBroken) yield { line, code: "open_quote" };
    else if (cells.slice(header.names.length).some(Boolean)) yield { line, code: "extra_cells" };
    else yield* entriesOf(line, all[at] as Cells, rules);
  }
}

export function* readSheet(lines: readonly string[], first: Header): Generator<Entry> {
  let [header, rows] = [first, [] as Row[]];
  for (const row of rowsOf(lines, first.delimiter)) {
    const filled = row.cells.filter(Boolean);
    // Excel's hint at the delimiter, and the rule under a Markdown table's header.
    const isSyntax = filled.every((cell) => /^(sep=.?|:?-{3,}:?)$/i.test(cell)) && !row.isBroken;
    if (isSyntax || row.line === first.line) continue;
    if (rows.length === MOST_QUESTIONS) return yield { line: row.line, code: "too_many" };
    const next = headerIn(row, first.delimiter);
    if (row.line < first.line) {
      yield { line: row.line, title: filled.join(" ") || (lines[row.line - 1] ?? "") };
    } else if (!next) rows.push(row);
    else if (String(next.names) !== String(header.names)) {
      yield* readTable(header, rows);
      [header, rows] = [next, []];
    }
  }
  yield* readTable(header, rows);
}
