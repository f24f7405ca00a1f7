// The class as CSV: for Moodle to import, and for a spreadsheet in the reader's language.

import type { Locale } from "../../../content/locale.ts";
import { type Cell, csvHeader, csvLines } from "../../../support/files/csv.ts";
import { escapeMarkup } from "../../../support/markup.ts";
import { parseNumber } from "../../../support/numbers.ts";
import type { Worded } from "../../quiz/answer-words.ts";
import { bare } from "../../quiz/question/rich-text.ts";
import type { Worksheet } from "../report/worksheet.ts";
import type { Item } from "./items.ts";
import type { Marking } from "./marking.ts";
import { markOf, type Row, toHundredths, weightOf } from "./marks.ts";
import { isStudents, type Results, rateOf } from "./results.ts";

/**
 * Moodle's forms expect commas between cells, and a decimal point is the only sign that they take in
 * every language. PHP reads a backslash before a quotation mark as an escape, so a space parts them.
 */
function forMoodle([header = [], ...rows]: Cell[][]): string {
  const safe = (cell: Cell) =>
    typeof cell === "string" ? cell.replace(/\\(?="|$)/g, "\\ ") : cell;
  return (
    csvHeader(header.map(String), ".") +
    csvLines(
      rows.map((row) => row.map(safe)),
      ".",
    )
  );
}

const forSpreadsheet = ({ decimal }: Locale, columns: string[], rows: Cell[][]) =>
  csvHeader(columns, decimal) + csvLines(rows, decimal);

export const plainStem = ({ question, stem }: Item): string =>
  question ? bare(stem, question) : stem;

/** Moodle shows feedback as HTML. */
const feedbackOf = ({ text }: Locale, { comments }: Row) =>
  comments
    .map(
      ([{ number }, comment]) =>
        `${number ? `${text.class.question} ${number}` : text.class.extra}: ${comment}`,
    )
    .map((each) => escapeMarkup(each).replaceAll("\n", "<br>"))
    .join("<br>");

function markCells(
  { text }: Locale,
  { student, points = NaN, percent = NaN, total, status }: Row,
): Cell[] {
  const { name, email = "", idNumber, participant = "" } = student;
  const numbers = [points, total, percent].map((each) => (Number.isNaN(each) ? "" : each));
  return [name, email, idNumber ?? participant, ...numbers, text.class.statuses[status]];
}

/** Moodle refuses a whole file for one student that it cannot find, so those that its own list lacks stay out. */
export const importable = (rows: readonly Row[]): Row[] =>
  rows.some(({ student }) => student.isListed)
    ? rows.filter(({ student }) => student.isListed)
    : [...rows];

/** For the gradebook's import. */
export function marksSheet(locale: Locale, rows: readonly Row[], hasComments = false): string {
  const { markColumns, comment } = locale.text.class;
  const table = importable(rows).map((row) => [
    ...markCells(locale, row),
    ...(hasComments ? [feedbackOf(locale, row)] : []),
  ]);
  return forMoodle([[...markColumns, ...(hasComments ? [comment] : [])], ...table]);
}

/** Only grades and comments change. One who has no work here keeps any grade that Moodle has. */
export function filledWorksheet(
  locale: Locale,
  worksheet: Worksheet,
  rows: readonly Row[],
): string {
  const { header, grade, comments, maximum, decimal } = worksheet;
  const table = worksheet.rows.map(({ participant, cells }) => {
    const row = rows.find(({ student }) => student.participant === participant);
    if (row?.percent === undefined || (!row.student.chosen && cells[grade])) return cells;
    const mark = toHundredths((row.percent * maximum) / 100)
      .toFixed(2)
      .replace(".", decimal);
    return cells.map((cell, at) =>
      at === grade ? mark : (at === comments && feedbackOf(locale, row)) || cell,
    );
  });
  return forMoodle([header, ...table]);
}

export function listSheet(locale: Locale, rows: readonly Row[]): string {
  const { markColumns, missing } = locale.text.class;
  const table = rows.map((row) => [
    ...markCells(locale, row),
    row.missing.map(({ number }) => number).join(" "),
  ]);
  return forSpreadsheet(locale, [...markColumns, missing], table);
}

/** A numeric answer is a number, so that it takes the sheet's decimal sign. */
function answerCell(item: Item, words?: Worded): Cell {
  const text = words?.isRich ? bare(words.text, item.question) : (words?.text ?? "");
  const value = item.isNumeric ? parseNumber(text) : NaN;
  return Number.isNaN(value) ? text : value;
}

export function questionsSheet(locale: Locale, { graded }: Results): string {
  const { byQuestion, varied } = locale.text.class;
  const table = graded.map((item) => {
    const { ids, question, answered, right } = item;
    const [mistake] = item.mistakes;
    const why = mistake?.why ?? "";
    const wrong = [
      answerCell(item, mistake),
      mistake?.count ?? "",
      isStudents(item) ? why : bare(why, question),
    ];
    const stem = plainStem(item) + (item.isVaried ? ` ${varied}` : "");
    return [ids[0] ?? "", question?.chapter ?? "", stem, answered, right, rateOf(item), ...wrong];
  });
  return forSpreadsheet(locale, byQuestion.columns, table);
}

export function answersSheet(locale: Locale, { items }: Results, marking: Marking): string {
  const { byAnswer, varied } = locale.text.class;
  const table = items.flatMap((item) => {
    const stem = plainStem(item);
    return item.answers.map((answer) => {
      const { student, id, words, isRight, isVaried, prediction = "" } = answer;
      const { share, comment = "" }: ReturnType<typeof markOf> = answer.isByHand
        ? markOf(answer, marking)
        : answer;
      const verdict = isRight === undefined && answer.isByHand ? "" : Number(answer.share === 1);
      const points = share === undefined ? "" : toHundredths(share * weightOf(item, marking));
      const asked = isVaried ? (answer.stem ?? `${stem} ${varied}`) : stem;
      return [
        student.name,
        id,
        asked,
        answerCell(item, words),
        verdict,
        prediction,
        points,
        comment,
        student.email ?? "",
      ];
    });
  });
  return forSpreadsheet(locale, byAnswer.columns, table);
}
