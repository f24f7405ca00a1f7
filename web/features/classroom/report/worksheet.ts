// The offline grading worksheet of a Moodle Assignment, which comes in the teacher's language.

import type { Bytes } from "../../../support/files/bytes.ts";
import type { ProseReader } from "../../../support/files/text.ts";
import { parseNumber, type Separator } from "../../../support/numbers.ts";
import { type Person, personReader, SEARCHED_LINES, tableIn } from "./table.ts";

const PARTICIPANT = /^\p{L}+ ?(\d+)$/u;
/** "Last modified (submission)", and then "Last modified (grade)". */
const MODIFIED = /\S \(\p{L}+\)$/u;

export interface WorksheetProblem {
  line: number;
  code: "no_maximum" | "no_participant";
  found?: string;
}

export interface Worksheet {
  header: string[];
  rows: (Person & { cells: string[]; hasSubmitted: boolean })[];
  /** Columns. `comments` is absent if the Assignment takes none. */
  grade: number;
  comments?: number;
  maximum: number;
  decimal: Separator;
}

const isHeader = (cells: string[]) =>
  cells.length > 4 &&
  /^identifi/i.test(cells[0] ?? "") &&
  cells.some((cell) => MODIFIED.test(cell));

/** Undefined if the file is no worksheet. Each row is used, or else has a problem. */
export function readWorksheet(
  input: Bytes | string,
  readProse: ProseReader,
): { worksheet?: Worksheet; problems: WorksheetProblem[] } | undefined {
  const table = tableIn(input, isHeader, readProse);
  const top = table.slice(0, SEARCHED_LINES).find(({ cells }) => isHeader(cells));
  if (!top) return undefined;
  const header = top.cells.slice(0, top.cells.findLastIndex(Boolean) + 1);
  const modified = header.flatMap((cell, at) => (MODIFIED.test(cell) ? at : []));
  const [firstModified = 0, lastModified = 0] = [modified[0], modified.at(-1)];
  const problems: WorksheetProblem[] = [];
  const body = new Map<string, string[]>();
  for (const { line, cells } of table) {
    if (line === top.line || /^sep=/.test(cells[0] ?? "")) continue;
    const participant = PARTICIPANT.exec(cells[0] ?? "")?.[1];
    const isInLine = cells.length > lastModified && !cells.slice(header.length).some(Boolean);
    if (participant && isInLine && !body.has(participant))
      body.set(
        participant,
        Array.from(header, (_, at) => cells[at] ?? ""),
      );
    else
      problems.push({ line, code: "no_participant", found: cells.join(" ").trim().slice(0, 60) });
  }
  // The maximum is one number all the way down, and follows the grade. A scale has none.
  const rows = [...body.values()];
  const column = header.slice(0, firstModified).findLastIndex((_, at) => {
    const values = new Set(rows.map((cells) => parseNumber(cells[at] ?? "")));
    return at > 2 && values.size === 1 && Number([...values][0]) > 0;
  });
  const maximum = rows[0]?.[column];
  if (!maximum || !/m[aá]x/i.test(header[column] ?? ""))
    return { problems: [{ line: top.line, code: "no_maximum" }] };
  // With anonymous submissions, the participant is all the name there is.
  const hasName = /name|nom/i.test(header[1] ?? "");
  const personIn = personReader(header.slice(0, column - 1), rows, Number(hasName));
  const comments = header.findIndex((cell, at) => at > lastModified && /comm?ent/i.test(cell));
  const worksheet: Worksheet = {
    header,
    rows: [...body].map(([participant, cells]) => ({
      ...personIn(cells),
      participant,
      cells,
      hasSubmitted: modified.length > 1 && /\d/.test(cells[firstModified] ?? ""),
    })),
    grade: column - 1,
    comments: comments < 0 ? undefined : comments,
    maximum: parseNumber(maximum),
    // A spreadsheet that saved it again may write a comma for an English site, which Moodle cuts at.
    decimal: maximum.includes(",") && header[0] !== "Identifier" ? "," : ".",
  };
  return { worksheet, problems };
}
