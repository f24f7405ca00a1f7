import type { Table } from "../../../engine/types.ts";
import { EngineError, type Problem } from "../../../engine/wasm/errors.ts";
import { limits } from "../../../engine/wasm/generated/catalog.ts";
import type { ProblemCode } from "../../../engine/wasm/problem-codes.ts";
import { startsWith } from "../../../support/files/bytes.ts";
import type { Pieces } from "../../../support/pieces.ts";

export type FloatType = "F16" | "BF16" | "F32" | "F64";

export const BYTES: Record<FloatType, number> = { F16: 2, BF16: 2, F32: 4, F64: 8 };

const CELLS_AT_ONCE = 2 ** 20;

export const TOO_LARGE: Problem = {
  code: "table_too_large",
  argument: "table",
  range: limits.tableCells,
};

/** The largest table in float64, and its header. */
export const LARGEST_TABLE_FILE = 8 * limits.tableCells.max + 2 ** 16;

export function requireRoom(rows: number, columns: number): void {
  if (rows * columns > limits.tableCells.max) throw new EngineError(TOO_LARGE);
}

export const refuse = (code: ProblemCode, found?: string | number, line?: number): never => {
  throw new EngineError({
    code,
    argument: "table",
    found: found === undefined ? undefined : String(found).slice(0, 60),
    line,
  });
};

function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const size =
    exponent === 31
      ? fraction
        ? Number.NaN
        : Infinity
      : exponent
        ? (1024 + fraction) * 2 ** (exponent - 25)
        : fraction * 2 ** -24;
  return bits >> 15 ? -size : size;
}

let halves: Float32Array | undefined;

/** Fills `values` from the start of `view`. Each type has its own loop, which the compiler can make tight. */
function convert(view: DataView, type: FloatType, isLittleEndian: boolean, values: Float32Array) {
  const { length } = values;
  if (type === "F64") {
    for (let at = 0; at < length; at++) values[at] = view.getFloat64(8 * at, isLittleEndian);
  } else if (type === "F32" && isLittleEndian) {
    // The order of every machine that runs a browser.
    new Uint8Array(values.buffer, values.byteOffset).set(
      new Uint8Array(view.buffer, view.byteOffset, 4 * length),
    );
  } else if (type === "F32") {
    for (let at = 0; at < length; at++) values[at] = view.getFloat32(4 * at, isLittleEndian);
  } else if (type === "F16") {
    halves ??= new Float32Array(2 ** 16).map((_, bits) => fromHalf(bits));
    const known = halves;
    for (let at = 0; at < length; at++)
      values[at] = known[view.getUint16(2 * at, isLittleEndian)] as number;
  } else {
    const bits = new Uint32Array(values.buffer, values.byteOffset, length);
    for (let at = 0; at < length; at++) bits[at] = view.getUint16(2 * at, isLittleEndian) << 16;
  }
}

export function* readingFloats(
  bytes: Uint8Array,
  type: FloatType,
  isLittleEndian = true,
): Pieces<Float32Array> {
  const values = new Float32Array(bytes.length / BYTES[type]);
  for (let first = 0; first < values.length; first += CELLS_AT_ONCE) {
    const view = new DataView(bytes.buffer, bytes.byteOffset + first * BYTES[type]);
    convert(view, type, isLittleEndian, values.subarray(first, first + CELLS_AT_ONCE));
    yield first / values.length;
  }
  return values;
}

/** A tensor's rows and columns, once its axes of length 1 are dropped; undefined if it is no matrix. */
export function matrixShape(shape: readonly number[]): [rows: number, columns: number] | undefined {
  const [rows, columns, ...more] = shape.length === 2 ? shape : shape.filter((size) => size !== 1);
  return rows && columns && more.length === 0 ? [rows, columns] : undefined;
}

export function requireFinite(table: Table): Table {
  const { values, columns } = table;
  for (let at = 0; at < values.length; at++) {
    if (!Number.isFinite(values[at]))
      refuse("not_finite", `[${Math.floor(at / columns)}, ${at % columns}]`);
  }
  return table;
}

export const isPickle = (bytes: Uint8Array): boolean =>
  startsWith(bytes, "PK\x03\x04") || (bytes[0] === 0x80 && (bytes[1] ?? 9) <= 5 && bytes[2] !== 0);
