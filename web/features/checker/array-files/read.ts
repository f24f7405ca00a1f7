import type { Table } from "../../../engine/types.ts";
import type { Bytes } from "../../../support/files/bytes.ts";
import { finish, type Pieces } from "../../../support/pieces.ts";
import { gathering, type Note, type StoredArray, shapeText, sizeOf, stridesOf } from "./arrays.ts";
import { listed, refuseAbridged } from "./cells.ts";
import { readingContents } from "./contents.ts";
import { matrixShape, refuse, requireFinite } from "./floats.ts";
import { positionTableIn } from "./safetensors.ts";

export interface Numbers {
  shape: number[];
  values: Float32Array;
}

/** With a row for each index of all axes but the last. */
export function asRows({ shape, values }: Numbers): Table {
  const columns = shape.at(-1) ?? 1;
  return { rows: values.length / columns, columns, values };
}

export function* readingArray(array: StoredArray): Pieces<Numbers> {
  const { shape, isAbridged } = array;
  if (sizeOf(shape) === 0) refuse("no_table");
  const numbers = { shape, values: yield* array.read() };
  if (!isAbridged) requireFinite(asRows(numbers));
  return numbers;
}

/** The only array with rows and columns, or else the one that is named as a position table. */
export function mainArray(arrays: readonly StoredArray[]): StoredArray {
  const wide = arrays.filter(({ shape }) => shape.length > 1);
  const [first, second] = wide.length > 0 ? wide : arrays;
  if (!second) return first ?? refuse("no_table");
  const matrices = wide.map(({ name, shape }) => {
    const [rows = 0, columns = 0] = matrixShape(shape) ?? shape.slice(-2);
    return { name, rows, columns, type: "F32" as const, begin: 0 };
  });
  const name = positionTableIn(matrices)?.name;
  return wide.find((array) => array.name === name) ?? refuse("several_tables");
}

export function unusedNote(arrays: readonly StoredArray[], used: readonly unknown[]): Note[] {
  const names = arrays.filter((array) => !used.includes(array)).map(({ name }) => name);
  return names.length > 0 ? [{ code: "arrays", found: listed(names) }] : [];
}

/** Whether every slice along an axis is the first again. A hidden cell may be anything. */
export function repeatsAlong({ shape, values }: Numbers, axis: number): boolean {
  const stride = stridesOf(shape)[axis] as number;
  const block = stride * (shape[axis] as number);
  return values.every(
    (value, at) => !(Math.abs(value - Number(values[at - (at % block) + (at % stride)])) > 0),
  );
}

/** Without its axes of length 1, and those along which one table only repeats. */
export function* squeezing(numbers: Numbers, notes: Note[]): Pieces<Numbers> {
  const { shape, values } = numbers;
  if (shape.length === 2) return numbers;
  let kept = [...shape.keys()].filter((axis) => shape[axis] !== 1);
  const repeats: number[] = [];
  for (const axis of kept.slice(0, -1)) {
    if (kept.length <= 2 || !repeatsAlong(numbers, axis)) continue;
    kept = kept.filter((other) => other !== axis);
    repeats.push(axis);
  }
  if (repeats.length > 0) notes.push({ code: "repeats", found: listed(repeats) });
  const only = (list: number[]) => kept.map((axis) => list[axis] as number);
  return {
    shape: only(shape),
    values: yield* gathering(values, only(shape), only(stridesOf(shape))),
  };
}

function* readingTable(input: Bytes | string): Pieces<Table> {
  const array = mainArray((yield* readingContents(input)).arrays);
  if (array.isAbridged) refuseAbridged(typeof input === "string" ? input : "");
  const numbers = yield* squeezing(yield* readingArray(array), []);
  return numbers.shape.length === 2
    ? asRows(numbers)
    : refuse("not_a_matrix", shapeText(array.shape));
}

/** A table from a file or a paste, told apart by content. It throws an EngineError that names the cause. */
export const readTable = (input: Bytes | string): Table => finish(readingTable(input));
