import { cellsOf } from "../../../support/files/delimited.ts";
import type { Pieces } from "../../../support/pieces.ts";
import { type Contents, inMemory, type Note, type StoredArray } from "./arrays.ts";
import {
  isEllipsis,
  LONGEST_SIDE,
  linesNote,
  linesOf,
  numberIn,
  refuseAbridged,
  requireSide,
  strictly,
  usualLength,
} from "./cells.ts";
import { refuse } from "./floats.ts";

/** A spreadsheet's errors, such as #N/A, start with the same sign. */
const COMMENT = /^ *#(?![A-ZÚ/0]+[!?]|N\/[AD])/;
const SHEET_ERROR = /^(#([A-ZÚ/0]+[!?]|N\/[AD]$)|Erro?:\d{3}$)/;

interface Line {
  line: number;
  numbers: Float32Array;
  /** Text in the first cell, such as "pos0". */
  label?: string;
}

function asArray(lines: Line[]): StoredArray {
  const columns = usualLength(lines.map(({ numbers }) => numbers.length)) || refuse("no_table");
  const odd = lines.find(({ numbers }) => numbers.length !== columns);
  if (odd) refuse("ragged", `${odd.numbers.length} ≠ ${columns}`, odd.line);
  const values = new Float32Array(lines.length * columns);
  for (const [row, { numbers }] of lines.entries()) values.set(numbers, row * columns);
  return inMemory("", [lines.length, columns], values);
}

/** The sign between cells, judged from a line of numbers. A comma may be a decimal sign. */
function separatorOf(sample: string): string {
  if (sample.includes("\t")) return "\t";
  if (sample.includes(";")) return ";";
  if (sample.includes("|")) return "|";
  if (sample.includes('","')) return ",";
  return sample.includes(",") && !/\d +[-−\d]/.test(sample) ? "," : " ";
}

const counts = (values: ArrayLike<number>): boolean =>
  values.length > 2 &&
  Array.from(values).every(
    (value, at) => Number.isInteger(value) && value === (values[0] ?? 0) + at,
  );

/**
 * A first column that counts 0, 1, 2… is an index, unless it is the first of a table of angles:
 * then no header sets it apart, and the next columns grow in proportion to it.
 */
function hasIndex(lines: Line[], header: string[] | undefined): boolean {
  if (!counts(lines.map(({ numbers }) => numbers[0] ?? 0))) return false;
  const [early = [], late = []] = [lines[lines.length >> 1], lines.at(-1)].map((line) =>
    Array.from(line?.numbers ?? []),
  );
  if (header && (header.length < late.length || /^(pos|ind|idx|$)/i.test(header[0] ?? "")))
    return true;
  const ratio = Number(late[0]) / Number(early[0]);
  return !late
    .slice(0, 3)
    .every((value, at) => Math.abs(Number(early[at]) * ratio - value) < 0.1 * value);
}

/** CSV, TSV or columns. Any title, header row, index column and footer is left out, with a note. */
export function* readingColumns(text: string): Pieces<Contents> {
  const texts = linesOf(text);
  const isNumeric = (each: string) => (each.slice(0, 200).match(/\d[.,]\d/g)?.length ?? 0) > 1;
  const separator = separatorOf(
    (texts.findLast(isNumeric) ?? texts.findLast((each) => /\d/.test(each)) ?? "").slice(0, 2000),
  );
  const lines: Line[] = [];
  const skipped: number[] = [];
  let header: string[] | undefined;
  let unused = 0;
  let footer: (() => void) | undefined;
  for (const [at, each] of texts.entries()) {
    yield at / texts.length;
    const tidy = separator === " " ? each.trim().replace(/\s+/g, " ") : each.trim();
    const cells = cellsOf(tidy, separator);
    requireSide(cells.length - 1);
    const filled = cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
    // Cells that hold no table are limited too, or a large file of words would be read to its end.
    if (unused > 4 * LONGEST_SIDE) refuse("no_table");
    unused += cells.length;
    if (!filled.some(Boolean)) continue;
    skipped.push(at + 1);
    if (COMMENT.test(each)) continue;
    const numbers = filled.map((cell) => numberIn(cell, at + 1));
    const failed = filled.find(
      (cell, column) => Number.isNaN(numbers[column]) && SHEET_ERROR.test(cell),
    );
    if (failed) refuse("not_a_number", failed, at + 1);
    if (filled.some(isEllipsis)) refuseAbridged(text, at + 1);
    const known = numbers.filter((value) => !Number.isNaN(value)).length;
    // A row may start with a label such as "pos0"; a line of mostly words is a title or a footer.
    const first = Number.isNaN(numbers[0]) && !/^[-+.,\d]/.test(filled[0] ?? "") ? 1 : 0;
    const isData =
      known > 1 &&
      (lines.length > 0
        ? known > filled.length / 2
        : known >= filled.length - first - 1 && known > 0.7 * filled.length);
    if (!isData && lines.length > 0 && known > 0 && known === filled.length)
      refuse("ragged", `${known} ≠ ${lines[0]?.numbers.length}`, at + 1);
    if (!isData && lines.length > 0) footer ??= () => refuse("not_a_number", each.trim(), at + 1);
    // With a cell for each column, it is no footer but a row that went wrong.
    if (
      !isData &&
      separator !== " " &&
      filled.length >= Math.max(3, lines[0]?.numbers.length ?? Infinity)
    )
      footer?.();
    if (
      !isData ||
      (lines.length === 0 && counts(numbers.slice(first)) && (numbers[first] ?? 0) <= 1)
    ) {
      if (lines.length === 0 && filled.length > 2) header = cells;
      continue;
    }
    footer?.();
    // A separator may end every line, but not under a heading.
    if (header?.length === cells.length && header.at(-1) && !cells.at(-1)) strictly("", at + 1);
    skipped.pop();
    unused -= cells.length;
    requireSide(lines.length + 1);
    const bad = numbers.findIndex((value, column) => column >= first && Number.isNaN(value));
    if (bad >= 0) strictly(filled[bad] ?? "", at + 1);
    lines.push({
      line: at + 1,
      label: first ? filled[0] : undefined,
      numbers: Float32Array.from(first ? numbers.slice(1) : numbers),
    });
  }
  const labelled = lines.filter(({ label }) => label);
  if (labelled.length < lines.length && labelled[0])
    refuse("not_a_number", labelled[0].label, labelled[0].line);
  const notes: Note[] = linesNote(skipped);
  if (labelled[0]) notes.push({ code: "labels" });
  if (!hasIndex(lines, labelled[0] ? undefined : header))
    return { arrays: [asArray(lines)], notes };
  const rest = lines.map(({ line, numbers }) => ({ line, numbers: numbers.subarray(1) }));
  return { arrays: [asArray(rest)], notes: [...notes, { code: "index" }] };
}
