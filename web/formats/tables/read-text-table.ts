import type { Table } from "../../engine/types.ts";
import { parseNumber } from "../../support/numbers.ts";
import type { Pieces } from "../../support/pieces.ts";
import { cellsOf } from "../delimited.ts";
import { refuse } from "./floats.ts";

const NOT_FINITE = /^[+-]?(nan|inf(inity)?)$/i;
/** A spreadsheet's errors, such as #N/A, start with the same sign. */
const COMMENT = /^ *#(?![A-Z/0]+[!?]|N\/[AD])/;
const SIMPLE = /^-?\d{1,20}(\.\d*)?(e[+-]?\d{1,2})?$/;

interface Line {
  line: number;
  numbers: Float32Array;
  /** Text in the first cell, such as "pos0". */
  label?: string;
}

function numberIn(cell: string, line: number): number {
  if (SIMPLE.test(cell)) return Number(cell);
  if (cell === "..." || cell === "…" || cell === "..") refuse("abridged", undefined, line);
  if (NOT_FINITE.test(cell)) refuse("not_finite", cell, line);
  return parseNumber(cell);
}

const strictly = (cell: string, line: number): number => {
  const value = numberIn(cell, line);
  return Number.isNaN(value) ? refuse(cell ? "not_a_number" : "empty_cell", cell, line) : value;
};

function asTable(lines: Line[]): Table {
  // The first row may be the odd one.
  const [first, second, third] = lines.map(({ numbers }) => numbers.length);
  const columns = (second === third && third) || first || refuse("no_table");
  const odd = lines.find(({ numbers }) => numbers.length !== columns);
  if (odd) refuse("ragged", `${odd.numbers.length} ≠ ${columns}`, odd.line);
  const values = new Float32Array(lines.length * columns);
  for (const [row, { numbers }] of lines.entries()) values.set(numbers, row * columns);
  return { rows: lines.length, columns, values };
}

/** JSON, and what NumPy and PyTorch print. The innermost brackets are the rows. */
function* readingBracketed(text: string, start: number, isNested: boolean): Pieces<Table> {
  const tokens = /[[\]\n]|[^\s,;[\]]+/g;
  tokens.lastIndex = start;
  const lines: Line[] = [];
  /** How many lists open at each depth. */
  const opened: number[] = [];
  let [line, depth, cells] = [text.slice(0, start).split("\n").length, 0, [] as number[]];
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const [token] = match;
    if (token === "\n") line++;
    else if (token === "[") opened[depth] = (opened[depth++] ?? 0) + 1;
    else if (token !== "]")
      cells.push(strictly(token.replace(/^np\.float\d+\(|^"|[")]$/g, ""), line));
    else {
      if (cells.length > 0) lines.push({ line, numbers: Float32Array.from(cells) });
      cells = [];
      if (--depth <= 0 && isNested) break;
      yield tokens.lastIndex / text.length;
    }
    if (depth > 8 || depth < 0) refuse("no_table");
  }
  if (depth > 0) refuse("cut_text", undefined, line);
  const table = asTable(lines);
  const sizes = opened.slice(1).map((count, at) => count / (opened[at] ?? 1));
  return sizes.filter((size) => size !== 1).length > 1
    ? refuse("not_a_matrix", `(${[...sizes, table.columns].join(", ")})`)
    : table;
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

/** CSV, TSV or columns, with any title, header row, index column and footer left out. */
function* readingColumns(text: string): Pieces<Table> {
  const texts = text.split("\n");
  const isNumeric = (each: string) => (each.slice(0, 200).match(/\d[.,]\d/g)?.length ?? 0) > 1;
  const separator = separatorOf(
    (texts.findLast(isNumeric) ?? texts.findLast((each) => /\d/.test(each)) ?? "").slice(0, 2000),
  );
  const lines: Line[] = [];
  let footer: (() => void) | undefined;
  for (const [at, each] of texts.entries()) {
    yield at / texts.length;
    const tidy = separator === " " ? each.trim().replace(/\s+/g, " ") : each.trim();
    const cells = cellsOf(tidy, separator);
    const filled = cells.slice(cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
    if (filled.length === 0 || COMMENT.test(each)) continue;
    const numbers = filled.map((cell) => numberIn(cell, at + 1));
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
    if (
      !isData ||
      (lines.length === 0 && counts(numbers.slice(first)) && (numbers[first] ?? 0) <= 1)
    )
      continue;
    footer?.();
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
  const hasIndex = counts(lines.map(({ numbers }) => numbers[0] ?? 0));
  return asTable(
    hasIndex ? lines.map(({ line, numbers }) => ({ line, numbers: numbers.subarray(1) })) : lines,
  );
}

export function readingTextTable(text: string): Pieces<Table> {
  const nested = text.search(/\[\s{0,200}\[/);
  if (nested >= 0) return readingBracketed(text, nested, true);
  const listed = text.search(/^\[ {0,20}[-\d][\d.e+-]*[ ,]+[-\d]/m);
  return listed >= 0 ? readingBracketed(text, listed, false) : readingColumns(text);
}
