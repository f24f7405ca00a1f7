import type { Table } from "../../engine/types.ts";
import { type Pieces, part } from "../../support/pieces.ts";
import {
  BYTES,
  type FloatType,
  matrixShape,
  readingFloats,
  refuse,
  requireRoom,
} from "./floats.ts";

const LONGEST_HEADER = 10_000;
const TYPES: Record<string, FloatType> = { f2: "F16", f4: "F32", f8: "F64" };

/** Transposing this many columns at a time keeps both the reads and the writes in the cache. */
const COLUMNS_AT_ONCE = 16;

function copyColumns(stored: Float32Array, { rows, columns, values }: Table, first: number): void {
  const end = Math.min(first + COLUMNS_AT_ONCE, columns);
  for (let row = 0; row < rows; row++) {
    for (let column = first; column < end; column++)
      values[row * columns + column] = stored[column * rows + row] as number;
  }
}

export function* readingNpy(bytes: Uint8Array): Pieces<Table> {
  if (bytes.length < 12) refuse("cut_file", bytes.length);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const [from, length] =
    bytes[6] === 1 ? [10, view.getUint16(8, true)] : [12, view.getUint32(8, true)];
  if (length > LONGEST_HEADER) refuse("bad_header");
  if (from + length > bytes.length) refuse("cut_file", bytes.length);
  const header = new TextDecoder().decode(bytes.subarray(from, from + length));
  const [, order, code = ""] =
    /['"]descr['"]\s*:\s*['"]([<>|=]?)(\w+)/.exec(header) ?? refuse("bad_header");
  const [, sizes = ""] = /['"]shape['"]\s*:\s*\(([\d\sL,]*)\)/.exec(header) ?? refuse("bad_header");
  const type = Object.hasOwn(TYPES, code)
    ? (TYPES[code] as FloatType)
    : refuse(code === "O" ? "pickle" : "not_floats", code);
  const [rows, columns] =
    matrixShape((sizes.match(/\d+/g) ?? []).map(Number)) ?? refuse("not_a_matrix", `(${sizes})`);
  const data = bytes.subarray(from + length);
  const wanted = rows * columns * BYTES[type];
  if (wanted !== data.length) refuse("wrong_size", `(${sizes}): ${wanted} ≠ ${data.length}`);
  requireRoom(rows, columns);
  const floats = readingFloats(data, type, order !== ">");
  const isByColumn = /['"]fortran_order['"]\s*:\s*True/.test(header);
  if (!isByColumn) return { rows, columns, values: yield* floats };
  const stored = yield* part(0, 0.5, floats);
  const table = { rows, columns, values: new Float32Array(stored.length) };
  for (let first = 0; first < columns; first += COLUMNS_AT_ONCE) {
    copyColumns(stored, table, first);
    yield 0.5 + first / columns / 2;
  }
  return table;
}
