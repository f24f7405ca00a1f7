import type { Table } from "../../engine/types.ts";
import { BYTES, type FloatType, MOST_CELLS, matrixShape, readFloats, refuse } from "./floats.ts";

const LONGEST_HEADER = 10_000;
const TYPES: Record<string, FloatType> = { f2: "F16", f4: "F32", f8: "F64" };

export function readNpy(bytes: Uint8Array): Table {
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
  if (rows * columns > MOST_CELLS) refuse("table_too_large");
  const stored = readFloats(data, type, order !== ">");
  const isByColumn = /['"]fortran_order['"]\s*:\s*True/.test(header);
  return {
    rows,
    columns,
    values: isByColumn
      ? stored.map((_, at) => stored[(at % columns) * rows + Math.floor(at / columns)] ?? 0)
      : stored,
  };
}
