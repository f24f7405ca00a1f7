// What Moodle's downloads share: the forms that a table comes in, and the columns that name a student.

import { asBytes, type Bytes, startsWith } from "../../../support/files/bytes.ts";
import { cellsOf, type Row, rowsOf } from "../../../support/files/delimited.ts";
import { type ProseReader, readText } from "../../../support/files/text.ts";
import { workbookRows } from "./workbook.ts";

/** A title or a note may stand above the header. */
export const SEARCHED_LINES = 30;

const EMAIL = /^[^\s@]+@[^\s@]+$/;
const ID_NUMBER = /\bid number|n[úu]mero de id|matr[íi]cula/i;

export interface Person {
  name: string;
  email?: string;
  /** The institution's own, which Moodle shows only if the site asks for it. */
  idNumber?: string;
  /** Moodle's number for this student in one Assignment. It is not the user's id. */
  participant?: string;
}

function rowsIn(
  input: Bytes | string,
  isHeader: (cells: string[]) => boolean,
  readProse: ProseReader,
): Row[] {
  if (typeof input !== "string" && startsWith(asBytes(input), "PK\x03")) {
    try {
      return workbookRows(asBytes(input));
    } catch {
      return [];
    }
  }
  const lines = (typeof input === "string" ? readText(input) : readProse(input))?.split("\n") ?? [];
  const delimiter = [..."\t;,|"].find((each) =>
    lines.slice(0, SEARCHED_LINES).some((line) => isHeader(cellsOf(line, each))),
  );
  return delimiter ? [...rowsOf(lines, delimiter)] : [];
}

/** The rows that hold anything, of a workbook or of text with the delimiter that gives a header. */
export const tableIn = (
  input: Bytes | string,
  isHeader: (cells: string[]) => boolean,
  readProse: ProseReader,
): Row[] =>
  rowsIn(input, isHeader, readProse).filter(
    ({ cells, isBroken }) => isBroken || cells.some(Boolean),
  );

/** `headers` are those of the first columns, among which the site's settings put a student's details. */
export function personReader(headers: string[], rows: readonly string[][], nameColumn = 0) {
  const email = headers.findIndex((_, at) => rows.some((row) => EMAIL.test(row[at] ?? "")));
  const idNumber = headers.findIndex((header) => ID_NUMBER.test(header));
  return (cells: string[]): Person => ({
    name: cells[nameColumn] ?? "",
    email: cells[email] || undefined,
    idNumber: cells[idNumber] || undefined,
  });
}
