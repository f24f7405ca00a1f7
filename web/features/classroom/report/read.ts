import { decodeHTMLStrict } from "entities/decode";
import { asBytes, type Bytes, startsWith } from "../../../support/files/bytes.ts";
import { cellsOf, type Row, rowsOf } from "../../../support/files/delimited.ts";
import { type ProseReader, readText } from "../../../support/files/text.ts";
import type { Attempt, Try } from "../first-tries.ts";
import { ATTEMPT, fieldsIn, groupsIn, groupsReached, RESULT } from "./columns.ts";
import { workbookRows } from "./workbook.ts";

/** A title or a note may stand above the header. */
const SEARCHED_LINES = 30;
/** What a spreadsheet leaves of a text that it took for a formula. */
const SPOILED = /^(#[\p{Lu}/\d]+[?!]|Err:\d+)$/u;

export interface ReportProblem {
  line: number;
  code:
    | "not_report"
    | "no_ids"
    | "no_results"
    | "unused_row"
    | "repeated_row"
    | "bad_entry"
    | "spoiled";
  found?: string;
}

export interface Interaction extends Try {
  /** Absent if the report leaves responses out. */
  response?: string;
}

export interface Report {
  attempts: (Attempt<Interaction> & { name: string })[];
  /** Students who are listed, and have not opened the package. */
  absent: number;
  problems: ReportProblem[];
}

const isHeader = (cells: string[]) => cells.length > 2 && groupsIn(cells).length > 0;

function rowsIn(input: Bytes | string, readProse: ProseReader): Row[] {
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

/** Moodle escapes a cell as HTML, and puts a mark before one that starts like a formula. */
const asTyped = (cell: string) => decodeHTMLStrict(cell.replace(/^'(?=[-+=@])/, ""));

/** Moodle's interactions report. Each row that holds anything is used, or else has a problem. */
export function readReportFile(
  input: Bytes | string,
  lessonIds: string[],
  readProse: ProseReader,
): Report {
  const rows = rowsIn(input, readProse).filter(
    ({ cells, isBroken }) => isBroken || cells.some(Boolean),
  );
  const report: Report = { attempts: [], absent: 0, problems: [] };
  const refuse = (line: number, code: ReportProblem["code"], found = "") =>
    report.problems.push({ line, code, found: found.slice(0, 60) });
  const top = rows.slice(0, SEARCHED_LINES).findIndex(({ cells }) => isHeader(cells));
  const header = rows[top];
  if (!header) return { ...report, problems: [{ line: 1, code: "not_report" }] };
  const groups = groupsIn(header.cells);
  const start = groups[0]?.[0] ?? 0;
  const end = start + groups.flat().length;
  const body = rows
    .slice(top + 1)
    .map(({ cells }) => cells)
    .filter((cells) => cells.length >= start && cells[0] !== header.cells[0]);
  const fields = fieldsIn(groups, body, lessonIds);
  if (!fields.hasId) refuse(header.line, "no_ids");
  else if (!fields.hasResult) refuse(header.line, "no_results");
  const isLegible = report.problems.length === 0;

  function triesIn({ line, cells }: Row): Interaction[] {
    const tries: Interaction[] = [];
    let partLength = 0;
    for (const group of groupsReached(groups, cells)) {
      const values = group.map((column) => cells[column] ?? "");
      if (!values.some(Boolean)) continue;
      const [id = "", written = ""] = values;
      const result = values.at(-1)?.toLowerCase() ?? "";
      if (!id || !RESULT.test(result)) {
        refuse(line, "bad_entry", values.filter(Boolean).join(" "));
        continue;
      }
      if (SPOILED.test(written)) refuse(line, "spoiled", id);
      const response = fields.hasResponse && !SPOILED.test(written) ? asTyped(written) : undefined;
      const last = tries.at(-1);
      if (last && id.replace(/\.\d+$/, "") === last.id && id !== last.id) {
        // A part under 255 characters ended on a space, which its cell has lost.
        if (response)
          last.response = `${last.response ?? ""}${partLength < 255 ? " " : ""}${response}`;
      } else {
        const isRight = result === "neutral" ? undefined : result === "correct";
        tries.push({ id, response, isRight });
      }
      partLength = response?.length ?? 0;
    }
    return tries;
  }

  const seen = new Set<string>();
  const numbered: [number, Report["attempts"][number]][] = [];
  for (const row of rows) {
    const { line, cells } = row;
    if (row === header || /^sep=/.test(cells[0] ?? "")) continue;
    // With no column of attempts, each row is a student of its own.
    const attempt = fields.attempt ? (cells[fields.attempt] ?? "") : "1";
    const whole = cells.join(" ").trim();
    const isOutOfLine = cells.length < start || cells.slice(header.cells.length).some(Boolean);
    if (line < header.line || isOutOfLine || !ATTEMPT.test(attempt)) {
      refuse(line, "unused_row", whole);
    } else if (attempt.endsWith("-") && !cells.slice(start, end).some(Boolean)) {
      report.absent++;
    } else if (seen.has(whole)) {
      refuse(line, "repeated_row", cells[0]);
    } else {
      const number = Number.parseInt(attempt, 10) || 0;
      const known = cells.slice(0, fields.attempt).join("\t");
      // Two first attempts under one name are two students.
      const student = seen.has(`${known}\n${number}`) ? `${known}\t${line}` : known;
      seen.add(whole).add(`${known}\n${number}`);
      const tries = isLegible ? triesIn(row) : [];
      numbered.push([number, { student, name: asTyped(cells[0] ?? ""), tries }]);
    }
  }
  report.attempts = numbered.sort(([a], [b]) => a - b).map(([, attempt]) => attempt);
  return report;
}
