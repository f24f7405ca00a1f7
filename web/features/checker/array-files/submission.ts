import type { Purpose, Submission } from "../../../engine/diagnosis.ts";
import { EngineError } from "../../../engine/wasm/errors.ts";
import type { Bytes } from "../../../support/files/bytes.ts";
import { finish, type Pieces, phase } from "../../../support/pieces.ts";
import { wholeRange } from "../../../support/ranges.ts";
import { gathering, type Note, type StoredArray, shapeText, stridesOf } from "./arrays.ts";
import { refuseAbridged } from "./cells.ts";
import { readingContents } from "./contents.ts";
import { refuse } from "./floats.ts";
import {
  asRows,
  mainArray,
  type Numbers,
  readingArray,
  repeatsAlong,
  squeezing,
  unusedNote,
} from "./read.ts";

/** What a student hands in, and says about it. */
export interface Homework {
  /** A table, a function's output, or one file with both its input and its output. */
  file: Bytes | string;
  input?: Bytes | string;
  /** It may count from the end, as in Python. */
  timeAxis?: number;
  base?: number;
  expect?: Purpose;
}

export interface ReadHomework extends Submission {
  /** As it was saved. */
  shape: number[];
  notes: Note[];
  /** RoPE's cosines and sines, laid out as the paper's table: told apart by name, or by order. */
  cache?: "named" | "stacked";
  /** If each item has its own ids: the batch as it was, as though all had the first item's. */
  withFirstIds?: Submission;
}

/** The score of a key that a mask hides. */
export const MASKED = -1e4;
const HIGHEST_RANK = 4;
const NAMES = {
  input: /^(inputs?|x)$/i,
  output: /^(outputs?|out|y)$/i,
  positions: /^((token_)?positions|(position_|pos_)?ids)$/i,
  timeAxis: /^time_axis$/,
  cosines: /(^|[._])cos/i,
  sines: /(^|[._])sin(es?)?($|[._])/i,
};

/** A cache that is repeated to the head's width, by halves or by neighbours, with each pair once. */
function* oncePerPair({ shape: [rows = 0, width = 0], values }: Numbers): Pieces<Float32Array> {
  const half = width / 2;
  if (width % 2 === 1) return values;
  if (repeatsAlong({ shape: [rows, 2, half], values }, 1))
    return yield* gathering(values, [rows, half], [width, 1]);
  const isByNeighbours = repeatsAlong({ shape: [rows, half, 2], values }, 2);
  return isByNeighbours ? yield* gathering(values, [rows, half], [width, 2]) : values;
}

function interleaved(cosines: Numbers, sines: Numbers): Numbers {
  const [rows = 0] = sines.shape;
  const pairs = [sines, cosines].map((half) => finish(oncePerPair(half)));
  const [first = [], second = []] =
    pairs[0]?.length === pairs[1]?.length ? pairs : [sines.values, cosines.values];
  const values = new Float32Array(2 * first.length).map(
    (_, at) => (at % 2 ? second : first)[at >> 1] as number,
  );
  return { shape: [rows, values.length / rows], values };
}

function unstacked({ shape, values }: Numbers): Numbers | undefined {
  const axis = [2, 0, 1].find((each) => shape[each] === 2);
  if (shape.length !== 3 || axis === undefined) return undefined;
  const strides = stridesOf(shape);
  const half = (start = 0) => ({
    shape: shape.toSpliced(axis, 1),
    values: finish(
      gathering(values.subarray(start), shape.toSpliced(axis, 1), strides.toSpliced(axis, 1)),
    ),
  });
  return interleaved(half(), half(strides[axis]));
}

/** A causal mask often hides a square's later keys with −∞, which the engine would refuse. */
function withFiniteMask(array: StoredArray): StoredArray {
  const [queries, keys = 0] = array.shape.slice(-2);
  if (array.shape.length < 3 || queries !== keys) return array;
  const isLater = (at: number) => at % keys > Math.floor(at / keys) % keys;
  return {
    ...array,
    *read() {
      const values = yield* array.read();
      return values.map((value, at) => (isLater(at) ? Math.max(value, MASKED) : value));
    },
  };
}

function* readingTableOrCache(arrays: StoredArray[], notes: Note[]): Pieces<ReadHomework> {
  const [cosines, sines] = [NAMES.cosines, NAMES.sines].map((pattern) =>
    arrays.find(({ name }) => pattern.test(name)),
  );
  const isNamed = cosines && sines && cosines !== sines;
  const main = isNamed ? sines : mainArray(arrays);
  const { shape } = main;
  notes.push(...unusedNote(arrays, [main, isNamed && cosines]));
  if (main.isAbridged) notes.push({ code: "abridged" });
  const stored = yield* phase(0, 0.9, readingArray(withFiniteMask(main)));
  const numbers = yield* phase(0.9, 1, squeezing(stored, notes));
  if (isNamed && numbers.shape.length === 2) {
    const other = finish(squeezing(finish(readingArray(cosines)), []));
    if (String(other.shape) !== String(numbers.shape))
      refuse("shapes_differ", `${shapeText(cosines.shape)} ≠ ${shapeText(shape)}`);
    return { table: asRows(interleaved(other, numbers)), shape, notes, cache: "named" };
  }
  if (numbers.shape.length === 2) return { table: asRows(numbers), shape, notes };
  // A bias has a square for each head. It starts at 0, where a stacked cache starts at cos 0.
  const [heads = 0, queries = 0, keys] = numbers.shape;
  if (numbers.shape.length === 3 && queries === keys && (heads > 2 || numbers.values[0] === 0))
    return { table: asRows(numbers), axes: [heads, queries], shape, notes };
  const cache = (!isNamed && unstacked(numbers)) || refuse("not_a_matrix", shapeText(shape));
  notes.push({ code: "stacked" });
  return { table: asRows(cache), shape, notes, cache: "stacked" };
}

function axisIn(shape: number[], stated: number | undefined): number | undefined {
  if (stated === undefined) return undefined;
  const axis = stated < 0 ? stated + shape.length : stated;
  if (Number.isInteger(axis) && axis >= 0 && axis < shape.length - 1) return axis;
  throw new EngineError({ code: "bad_time_axis", range: wholeRange(0, shape.length - 2) });
}

/**
 * The engine follows one list of ids. Where each item of the batch has its own, the items are
 * joined end to end along the time axis, and so are their lists.
 */
function withIds(read: ReadHomework, ids: Numbers): ReadHomework {
  const { table, input = table, axes = [], timeAxis } = read;
  const isOneStep = timeAxis !== undefined && axes[timeAxis] === 1;
  const count = isOneStep ? 1 : (ids.shape.findLast((size) => size !== 1) ?? 1);
  const lists = ids.values.length / count;
  const isShared = repeatsAlong({ shape: [lists, count], values: ids.values }, 0);
  const time = timeAxis ?? axes.lastIndexOf(count);
  const areWhole = ids.values.every((id) => Number.isInteger(id) && id >= 0 && id < 2 ** 24);
  if (axes[time] !== count || !areWhole || !(isShared || (lists === axes[0] && time > 0)))
    refuse("bad_positions", shapeText(ids.shape));
  const withFirstIds = { ...read, positions: Array.from(ids.values.subarray(0, count)) };
  if (isShared) return withFirstIds;

  const shape = [...axes, table.columns];
  const batchBeforeTime = (list: number[]) =>
    list.slice(1).toSpliced(time - 1, 0, list[0] as number);
  const joined = ({ values }: typeof table) => ({
    ...table,
    values: finish(gathering(values, batchBeforeTime(shape), batchBeforeTime(stridesOf(shape)))),
  });
  return {
    ...read,
    table: joined(table),
    input: joined(input),
    axes: axes.with(0, 1).with(time, lists * count),
    positions: Array.from(ids.values),
    withFirstIds,
  };
}

/** Whatever is left out of the files, or had to be decided, is in the notes. */
export function* readingHomework(homework: Homework): Pieces<ReadHomework> {
  const { file, base, expect } = homework;
  const { arrays, notes } = yield* phase(0, 0.3, readingContents(file));
  const second =
    homework.input === undefined
      ? undefined
      : yield* phase(0.3, 0.4, readingContents(homework.input));
  const all = [...arrays, ...(second?.arrays ?? [])];
  const named = (pattern: RegExp, among = all) => among.find(({ name }) => pattern.test(name));
  const [ids, axis, result] = [
    named(NAMES.positions),
    named(NAMES.timeAxis),
    named(NAMES.output, arrays),
  ];
  const given = second
    ? (named(NAMES.input, second.arrays) ?? mainArray(second.arrays))
    : result && named(NAMES.input);
  if (!given)
    return { ...(yield* phase(0.4, 1, readingTableOrCache(arrays, notes))), base, expect };

  const returned = result ?? mainArray(arrays);
  const { shape } = returned;
  if (given.isAbridged || returned.isAbridged) refuseAbridged(typeof file === "string" ? file : "");
  if (String(given.shape) !== String(shape))
    refuse("shapes_differ", `${shapeText(given.shape)} ≠ ${shapeText(shape)}`);
  if (shape.length < 2 || shape.length > HIGHEST_RANK) refuse("not_a_matrix", shapeText(shape));
  const read = {
    table: asRows(yield* phase(0.4, 0.7, readingArray(returned))),
    input: asRows(yield* phase(0.7, 1, readingArray(given))),
    axes: shape.slice(0, -1),
    timeAxis: axisIn(shape, homework.timeAxis ?? (axis && finish(axis.read())[0])),
    base,
    expect,
    shape,
    notes: [...notes, ...(second?.notes ?? []), ...unusedNote(all, [given, returned, ids, axis])],
  };
  return ids ? withIds(read, finish(readingArray(ids))) : read;
}
