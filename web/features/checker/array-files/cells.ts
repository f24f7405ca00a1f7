import { EngineError } from "../../../engine/wasm/errors.ts";
import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { parseNumber } from "../../../support/numbers.ts";
import type { Note } from "./arrays.ts";
import { refuse } from "./floats.ts";

const NOT_FINITE = /^[+-]?(nan|inf(inity)?)$/i;
const SIMPLE = /^-?\d{1,20}(\.\d*)?(e[+-]?\d{1,2})?$/;
const MOST_LISTED = 6;

/** The most rows, or cells in a row. A text with more is refused before it is taken apart. */
export const LONGEST_SIDE = limits.tableSide.max;
/** A title, a header, a footer or a blank line after each row may double the lines. */
const MOST_LINES = 2 * LONGEST_SIDE + 100;

export function requireSide(count: number, most: number = LONGEST_SIDE): void {
  if (count > most)
    throw new EngineError({ code: "side_too_long", argument: "table", range: limits.tableSide });
}

/** Counts a sign without building anything, and stops as soon as there are too many. */
export function requireFew(text: string | Uint8Array, sign: string, most: number): void {
  const next = (from: number) =>
    typeof text === "string" ? text.indexOf(sign, from) : text.indexOf(sign.charCodeAt(0), from);
  let count = 0;
  for (let at = next(0); at >= 0; at = next(at + 1)) requireSide(++count, most);
}

/** Some exports write 25 characters for each number. */
const LONGEST_LINE = 32 * LONGEST_SIDE;

export function linesOf(text: string, most = MOST_LINES): string[] {
  requireFew(text, "\n", most);
  const lines = text.split("\n");
  for (const { length } of lines) requireSide(length, LONGEST_LINE);
  return lines;
}

export const isEllipsis = (cell: string): boolean =>
  cell === "..." || cell === "…" || cell === "..";

/** It names the option that prints everything, for the library that printed this text. */
export function refuseAbridged(text: string, line?: number): never {
  const option = /^\.\.+\s+\.\.\.|\d rows [x×] /m.test(text)
    ? "df = df.to_string()"
    : `${/tensor\(|torch/.test(text) ? "torch" : "np"}.set_printoptions(threshold=10**9)`;
  return refuse("abridged", option, line);
}

/** NaN if it is none. */
export function numberIn(cell: string, line: number): number {
  if (SIMPLE.test(cell)) return Number(cell);
  if (NOT_FINITE.test(cell)) refuse("not_finite", cell, line);
  return parseNumber(cell);
}

export function strictly(cell: string, line: number): number {
  const value = numberIn(cell, line);
  if (Math.abs(value) > 3e38) refuse("not_finite", cell, line);
  return Number.isNaN(value) ? refuse(cell ? "not_a_number" : "empty_cell", cell, line) : value;
}

/** The first row may be the odd one. */
export const usualLength = ([first, second, third]: number[]): number =>
  (second === third && third) || first || 0;

export const listed = (items: readonly (string | number)[]): string =>
  items
    .slice(0, MOST_LISTED)
    .map((item) => String(item).slice(0, 60))
    .join(", ") + (items.length > MOST_LISTED ? `, … (${items.length})` : "");

export const linesNote = (lines: readonly number[]): Note[] =>
  lines.length > 0 ? [{ code: "lines", found: listed(lines) }] : [];
