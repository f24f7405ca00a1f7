import { decodeHTMLStrict } from "entities/decode";
import type { Bytes } from "../../../support/files/bytes.ts";
import type { Row } from "../../../support/files/delimited.ts";
import type { ProseReader } from "../../../support/files/text.ts";
import { parseNumber } from "../../../support/numbers.ts";
import type { Attempt, Try } from "../first-tries.ts";
import { ATTEMPT, fieldsIn, groupsIn, groupsReached, LEADING, RESULT } from "./columns.ts";
import { type Person, personReader, SEARCHED_LINES, tableIn } from "./table.ts";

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

interface ReportedAttempt extends Attempt<Interaction>, Person {
  /** The percentage that the package sent. */
  score?: number;
}

export interface Report {
  /** The package's own. */
  title: string;
  attempts: ReportedAttempt[];
  /** Students who are listed, and have not opened the package. */
  absent: Person[];
  problems: ReportProblem[];
}

const isHeader = (cells: string[]) => cells.length > 2 && groupsIn(cells).length > 0;

/** Moodle escapes a cell as HTML, and puts a mark before one that starts like a formula. */
const asTyped = (cell: string) => decodeHTMLStrict(cell.replace(/^'(?=[-+=@])/, ""));

/** Moodle's interactions report. Each row that holds anything is used, or else has a problem. */
export function readReportFile(
  input: Bytes | string,
  lessonIds: string[],
  readProse: ProseReader,
): Report {
  const rows = tableIn(input, isHeader, readProse);
  const report: Report = { title: "", attempts: [], absent: [], problems: [] };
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
  const personIn = personReader(header.cells.slice(0, fields.attempt ?? 1), body);
  // The package's own column is the last before the interactions, and is named after it.
  const scoreColumn = fields.attempt && start - fields.attempt === LEADING ? start - 1 : -1;
  report.title = asTyped(header.cells[scoreColumn] ?? "");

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
  const numbered: [number, ReportedAttempt][] = [];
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
      report.absent.push(personIn(cells.map(asTyped)));
    } else if (seen.has(whole)) {
      refuse(line, "repeated_row", cells[0]);
    } else {
      const number = Number.parseInt(attempt, 10) || 0;
      const known = cells.slice(0, fields.attempt).join("\t");
      // Two first attempts under one name are two students.
      const student = seen.has(`${known}\n${number}`) ? `${known}\t${line}` : known;
      seen.add(whole).add(`${known}\n${number}`);
      const tries = isLegible ? triesIn(row) : [];
      const sent = parseNumber(cells[scoreColumn] ?? "");
      const score = sent >= 0 && sent <= 100 ? sent : undefined;
      const person = personIn(cells.slice(0, start).map(asTyped));
      numbered.push([number, { student, ...person, score, tries }]);
    }
  }
  report.attempts = numbered.sort(([a], [b]) => a - b).map(([, attempt]) => attempt);
  return report;
}
