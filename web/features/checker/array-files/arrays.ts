import { type Pieces, phase } from "../../../support/pieces.ts";
import { BYTES, type FloatType, readingFloats, refuse, requireRoom } from "./floats.ts";

/** An array of any rank in a file. Its numbers are read only if it is chosen. */
export interface StoredArray {
  name: string;
  shape: number[];
  /** A print that hides some cells, which are read as NaN. */
  isAbridged?: boolean;
  /** In row-major order. A complex number is two, along a last axis of its own. */
  read(): Pieces<Float32Array>;
}

/** Something that a reader left out or had to decide. `found` lists lines, names or axes. */
export interface Note {
  code: "lines" | "labels" | "index" | "arrays" | "repeats" | "abridged" | "stacked";
  found?: string;
}

export interface Contents {
  arrays: StoredArray[];
  notes: Note[];
}

export const sizeOf = (shape: readonly number[]): number =>
  shape.reduce((product, size) => product * size, 1);

export const shapeText = (shape: readonly number[]): string => `(${shape.join(", ")})`;

export const inMemory = (name: string, shape: number[], values: Float32Array): StoredArray => ({
  name,
  shape,
  *read() {
    yield 0;
    return values;
  },
});

/** By safetensors' names for them. */
const INTEGERS: Record<string, [bytes: number, getter: string]> = {
  I8: [1, "getInt8"],
  U8: [1, "getUint8"],
  I16: [2, "getInt16"],
  I32: [4, "getInt32"],
  I64: [8, "getBigInt64"],
};

export const bytesOf = (type: string): number =>
  (Object.hasOwn(BYTES, type) ? BYTES[type as FloatType] : INTEGERS[type]?.[0]) ??
  refuse("not_floats", type);

export function* readingNumbers(
  bytes: Uint8Array,
  type: string,
  isLittleEndian = true,
): Pieces<Float32Array> {
  const size = bytesOf(type);
  requireRoom(bytes.length / size, 1);
  const getter = INTEGERS[type]?.[1] as "getInt32" | undefined;
  if (!getter) return yield* readingFloats(bytes, type as FloatType, isLittleEndian);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Float32Array(bytes.length / size).map((_, at) =>
    Number(view[getter](at * size, isLittleEndian)),
  );
}

/** How far apart the neighbours along each axis are, in row-major order. */
export const stridesOf = (shape: readonly number[]): number[] =>
  shape.map((_, axis) => sizeOf(shape.slice(axis + 1)));

/** Copying this many columns at a time keeps both the reads and the writes in the cache. */
const COLUMNS_AT_ONCE = 16;

function copyColumns(
  stored: Float32Array,
  values: Float32Array,
  starts: Uint32Array,
  stride: number,
  first: number,
): void {
  const columns = values.length / starts.length;
  const end = Math.min(first + COLUMNS_AT_ONCE, columns);
  for (let row = 0; row < starts.length; row++) {
    for (let column = first; column < end; column++)
      values[row * columns + column] = stored[(starts[row] as number) + column * stride] as number;
  }
}

/** The numbers that a view with these strides shows, in row-major order. */
export function* gathering(
  stored: Float32Array,
  shape: readonly number[],
  strides: readonly number[],
): Pieces<Float32Array> {
  const size = sizeOf(shape);
  requireRoom(size, 1);
  if (size === 0 || String(strides) === String(stridesOf(shape))) return stored.subarray(0, size);
  const leading = shape.slice(0, -1);
  const steps = stridesOf(leading);
  const starts = new Uint32Array(sizeOf(leading)).map((_, row) =>
    leading.reduce(
      (start, length, axis) =>
        start + (Math.floor(row / (steps[axis] as number)) % length) * (strides[axis] as number),
      0,
    ),
  );
  const values = new Float32Array(size);
  const columns = size / starts.length;
  for (let first = 0; first < columns; first += COLUMNS_AT_ONCE) {
    copyColumns(stored, values, starts, strides.at(-1) as number, first);
    yield first / columns;
  }
  return values;
}

/** An array in bytes, as NumPy and PyTorch store one. A complex type starts with a C. */
export function stridedArray(
  name: string,
  layout: { type: string; shape: number[]; strides: number[]; isLittleEndian: boolean },
  bytes: () => Pieces<Uint8Array>,
): StoredArray {
  const { type, isLittleEndian } = layout;
  const isComplex = type.startsWith("C");
  const shape = isComplex ? [...layout.shape, 2] : layout.shape;
  const strides = isComplex ? [...layout.strides.map((stride) => 2 * stride), 1] : layout.strides;
  return {
    name,
    shape,
    *read() {
      const data = yield* phase(0, 0.2, bytes());
      const stored = yield* phase(
        0.2,
        0.6,
        readingNumbers(data, type.replace("C", "F"), isLittleEndian),
      );
      return yield* phase(0.6, 1, gathering(stored, shape, strides));
    },
  };
}

/** With a complex number's two parts. */
export const bytesOfElement = (type: string): number =>
  type.startsWith("C") ? 2 * bytesOf(type.replace("C", "F")) : bytesOf(type);
