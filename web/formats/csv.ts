import { rowOf } from "../engine/tables.ts";
import type { Table } from "../engine/types.ts";
import type { Separator } from "../support/numbers.ts";

export type Cell = string | number;

/** Nine digits are enough to read any float32 back exactly. */
const FLOAT_DIGITS = 9;

function textCell(text: string): string {
  // A spreadsheet runs a cell that starts like a formula.
  const inert = /^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Lines of CSV. With a decimal comma, cells are parted by semicolons, as spreadsheets expect. */
export function csvLines(rows: Iterable<readonly Cell[]>, decimal: Separator): string {
  const print = (cell: Cell) =>
    typeof cell === "string"
      ? textCell(cell)
      : String(Number(cell.toPrecision(FLOAT_DIGITS))).replace(".", decimal);
  const delimiter = decimal === "," ? ";" : ",";
  return Array.from(rows, (row) => `${row.map(print).join(delimiter)}\r\n`).join("");
}

/** Starts a file. Without the byte-order mark, Excel misreads accents. */
export const csvHeader = (names: readonly string[], decimal: Separator): string =>
  `\ufeff${csvLines([names], decimal)}`;

/** Each row of a table, after its position. */
export const numberedRows = (table: Table, start: number): Cell[][] =>
  Array.from({ length: table.rows }, (_, row) => [start + row, ...rowOf(table, row)]);
