import Papa from "papaparse";
import type { Separator } from "../numbers.ts";

export type Cell = string | number;

/** Nine digits are enough to read any float32 back exactly. */
const FLOAT_DIGITS = 9;

/**
 * A spreadsheet runs a cell that starts like a formula. Papa Parse's own `escapeFormulae` would also
 * take a negative number with a decimal comma for one.
 */
const inert = (text: string) =>
  /^\s*[=+\-@]|^[\t\r]/.test(text) && text !== "-" ? `'${text}` : text;

/** Text is quoted if it holds any delimiter, since a spreadsheet may split on all three. */
const needsQuotes = (cell: Cell) => typeof cell === "string" && /[,;\t]/.test(cell);

/** Lines of CSV. With a decimal comma, cells are parted by semicolons, as spreadsheets expect. */
export function csvLines(rows: Iterable<readonly Cell[]>, decimal: Separator): string {
  const print = (cell: Cell) =>
    typeof cell === "string"
      ? inert(cell)
      : String(Number(cell.toPrecision(FLOAT_DIGITS))).replace(".", decimal);
  const delimiter = decimal === "," ? ";" : ",";
  const line = (row: readonly Cell[]) =>
    `${Papa.unparse([row.map(print)], { delimiter, quotes: row.map(needsQuotes) })}\r\n`;
  return Array.from(rows, line).join("");
}

/** Starts a file. Without the byte-order mark, Excel misreads accents. */
export const csvHeader = (names: readonly string[], decimal: Separator): string =>
  `\ufeff${csvLines([names], decimal)}`;
