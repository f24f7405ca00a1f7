// Headers come in any language, so a column is known by its place and by what it holds.

import { ASSIGNED_ID, readReportId } from "../../quiz/report-ids.ts";

/** Moodle gives each interaction up to four columns, in this order: id, response, right answer, result. */
const MOST_FIELDS = 4;
/** Attempt, started, last accessed, score and the package's own score lead up to the interactions. */
export const LEADING = 5;

export const RESULT = /^(correct|wrong|neutral|unanticipated)$/i;
export const ATTEMPT = /^(\d{1,3}([.,]0+)?|'?-)$/;

/** Longer than the letters that stand for options, and not a number or a list of matches. */
const WORD = /^[a-z][\w-]{3,}(\.\w+)?$/i;

/** The columns of each interaction: side by side, under headers that count up from 0. */
export function groupsIn(header: readonly string[]): number[][] {
  const numbers = header.map((cell) =>
    Number(/^\D+?(\d+)\D*$|^(\d+)\D+$/.exec(cell)?.slice(1).join("")),
  );
  let best: number[][] = [];
  for (const [start, number] of numbers.entries()) {
    if (number !== 0) continue;
    const groups: number[][] = [[]];
    for (let at = start; at < header.length; at++) {
      if (numbers[at] === groups.length) groups.push([]);
      if (numbers[at] !== groups.length - 1) break;
      if ((groups.at(-1)?.push(at) ?? 0) > MOST_FIELDS) break;
    }
    // A title such as "Week 0" would make the first group larger than the others.
    const size = groups[0]?.length ?? 0;
    const isEven = size <= MOST_FIELDS && groups.every(({ length }) => length === size);
    if (isEven && start > 0 && groups.length * size > best.length * (best[0]?.length ?? 0))
      best = groups;
  }
  return best;
}

/** The groups in which a row has cells, so that a short row under a wide header costs little. */
export function groupsReached(groups: number[][], row: readonly string[]): number[][] {
  const [first = []] = groups;
  return groups.slice(0, Math.max(0, Math.ceil((row.length - (first[0] ?? 0)) / first.length)));
}

/** Which of a group's columns holds each field, and which column of the row counts attempts. */
export function fieldsIn(groups: number[][], rows: readonly string[][], lessonIds: string[]) {
  const [start = 0, ...others] = groups[0] ?? [];
  const holds = (pattern: RegExp, cells: string[]) => {
    // Before anyone has answered, only a full group says what its columns are.
    if (cells.length === 0) return others.length + 1 === MOST_FIELDS;
    return cells.filter((cell) => pattern.test(cell)).length > 0.8 * cells.length;
  };
  const field = (at: number) =>
    rows.flatMap((row) => groupsReached(groups, row).flatMap((group) => row[group[at] ?? 0] || []));
  const hasResult = holds(RESULT, field(others.length));
  const between = others.length - Number(hasResult);
  const entries = rows.flatMap((row) =>
    groupsReached(groups, row).map(
      (group) => [row[group[0] ?? 0] ?? "", row[group.at(-1) ?? 0]] as const,
    ),
  );
  const isKnown = (id: string) =>
    ASSIGNED_ID.test(id) || lessonIds.includes(readReportId(id.replace(/\.\d+$/, "")).id);
  // Short answers look like another package's ids, but one answer is not both right and wrong.
  const rights = new Set(entries.flatMap(([id, result]) => (result === "correct" ? id : [])));
  const isMixed = entries.some(([id, result]) => result === "wrong" && rights.has(id));
  const filled = entries.filter(([id]) => id);
  const hasId =
    others.length + 1 === MOST_FIELDS ||
    2 * filled.filter(([id]) => isKnown(id)).length > filled.length ||
    (isMixed && holds(WORD, field(0)));
  const candidates = [start - LEADING, ...Array(start).keys()].filter((column) => column > 0);
  return {
    hasId: between >= 0 && hasId,
    hasResult,
    hasResponse: between > 0,
    attempt: candidates.find((column) => {
      const cells = rows.flatMap((row) => row[column] || []);
      return cells.length > 0 && holds(ATTEMPT, cells);
    }),
  };
}
