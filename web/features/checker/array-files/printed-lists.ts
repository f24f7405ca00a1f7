import { type StoredArray, sizeOf, stridesOf } from "./arrays.ts";
import { refuseAbridged, usualLength } from "./cells.ts";
import { refuse, requireRoom } from "./floats.ts";

export interface List {
  line: number;
  /** Numbers, or further lists. */
  items: Float32Array | List[];
  /** Where "..." stands for the items that are left out. */
  gap?: number;
}

/** The lists at each depth, which must agree in length. */
function levelsOf(list: List): List[] {
  const levels: List[] = [];
  for (let lists = [list]; lists.length > 0; ) {
    const length = usualLength(lists.map(({ items }) => items.length));
    const usual = lists.find(({ items }) => items.length === length) as List;
    const odd = lists.find(
      ({ items, gap }) =>
        items.length !== length ||
        gap !== usual.gap ||
        Array.isArray(items) !== Array.isArray(usual.items),
    );
    if (odd) refuse("ragged", `${odd.items.length} ≠ ${length}`, odd.line);
    levels.push(usual);
    lists = lists.flatMap(({ items }) => (Array.isArray(items) ? items : []));
  }
  return levels;
}

function fill(values: Float32Array, { items, gap = Infinity }: List, shape: number[]): void {
  const [length = 0, ...inner] = shape;
  const [stride = 1] = stridesOf(shape);
  for (let at = 0; at < items.length; at++) {
    const place = (at < gap ? at : at + length - items.length) * stride;
    const item = items[at] as number | List;
    if (typeof item === "number") values[place] = item;
    else fill(values.subarray(place), item, inner);
  }
}

/** An abridged list needs its shape from the text around it. The cells that it hides become NaN. */
export function arrayOf(name: string, list: List, shapes: number[][], text: string): StoredArray {
  const levels = levelsOf(list);
  const abridged = levels.findLast(({ gap }) => gap !== undefined);
  /** The sizes that a stated shape gives the levels. Either may have further axes of length 1. */
  const sizesBy = (stated: number[]) => {
    const left = stated.filter((size) => size !== 1);
    const sizes = levels.map(({ items: { length }, gap }) => {
      const size = length === 1 && gap === undefined ? 1 : (left.shift() ?? 0);
      return (gap === undefined ? size === length : size > length) ? size : 0;
    });
    return left.length === 0 && sizes.every(Boolean) ? sizes : undefined;
  };
  const shape = abridged
    ? (shapes.map(sizesBy).find(Boolean) ?? refuseAbridged(text, abridged.line))
    : levels.map(({ items }) => items.length);
  requireRoom(sizeOf(shape), 1);
  const read = function* () {
    const values = new Float32Array(sizeOf(shape)).fill(Number.NaN);
    yield 0;
    fill(values, list, shape);
    return values;
  };
  return { name, shape, read, isAbridged: Boolean(abridged) };
}
