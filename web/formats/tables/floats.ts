import type { Table } from "../../engine/types.ts";
import { EngineError } from "../../wasm/errors.ts";
import type { ProblemCode } from "../../wasm/problem-codes.ts";

export const MOST_CELLS = 2 ** 25;

export type FloatType = "F16" | "BF16" | "F32" | "F64";

export const BYTES: Record<FloatType, number> = { F16: 2, BF16: 2, F32: 4, F64: 8 };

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

export function readFloats(
  bytes: Uint8Array,
  type: FloatType,
  isLittleEndian = true,
): Float32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const values = new Float32Array(bytes.length / BYTES[type]);
  const bits = new Uint32Array(values.buffer);
  for (let at = 0; at < values.length; at++) {
    if (type === "F64") values[at] = view.getFloat64(8 * at, isLittleEndian);
    else if (type === "F32") values[at] = view.getFloat32(4 * at, isLittleEndian);
    else if (type === "F16") values[at] = fromHalf(view.getUint16(2 * at, isLittleEndian));
    else bits[at] = view.getUint16(2 * at, isLittleEndian) << 16;
  }
  return values;
}

/** A tensor's rows and columns, once its axes of length 1 are dropped; undefined if it is no matrix. */
export function matrixShape(shape: readonly number[]): [rows: number, columns: number] | undefined {
  const [rows, columns, ...more] = shape.length === 2 ? shape : shape.filter((size) => size !== 1);
  return rows && columns && more.length === 0 ? [rows, columns] : undefined;
}

export function requireFinite(table: Table): Table {
  const at = table.values.findIndex((value) => !Number.isFinite(value));
  return at < 0
    ? table
    : refuse("not_finite", `[${Math.floor(at / table.columns)}, ${at % table.columns}]`);
}
