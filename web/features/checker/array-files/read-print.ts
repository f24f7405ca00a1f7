import type { Pieces } from "../../../support/pieces.ts";
import { type Contents, type StoredArray, sizeOf, stridesOf } from "./arrays.ts";
import {
  isEllipsis,
  LONGEST_SIDE,
  linesNote,
  linesOf,
  refuseAbridged,
  requireFew,
  requireSide,
  strictly,
  usualLength,
} from "./cells.ts";
import { refuse, requireRoom } from "./floats.ts";

// Arrays as Python prints them. Each kind of print is first read as nested lists.

interface List {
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
function arrayOf(name: string, list: List, shapes: number[][], text: string): StoredArray {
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

// JSON, and what NumPy and PyTorch print.

const DEEPEST = 8;
/** A cache of shape (8192, 64, 2) has half as many. */
const MOST_LISTS = 8 * LONGEST_SIDE;
/** Of the text around the lists, in characters. */
const LONGEST_PROSE = 2 ** 22;
/** A wrapped frame takes a line for every few cells. */
const MOST_FRAME_LINES = 8 * LONGEST_SIDE;
/** A list of lists, or of numbers; not an index such as pe[0, 1], nor torch.Size([2, 3]). */
const LIST =
  /(?<![\w\]]|Size\()\[(?=\s{0,200}(?:\[|(?:np\.float\d+\()?(?:[-−]?[\d.][\d.e+-]{0,40}|-?nan|-?inf)\)?[\s,]+[-−\d.ni]))/g;
const SHAPE = /(?:Size\(\[|(?<![\w)])\()((?:\d{1,9}, ?){1,7}\d{1,9})\]?\)/g;
/** What a print puts around its numbers. */
const WRAPPING =
  /\b(?:tensor|array|torch\.|shape=|Parameter containing:|(?:dtype|device|grad_fn|requires_grad)=[^\s,)]+)|[\s(),{}]/g;

interface Cursor {
  at: number;
  line: number;
}

function* readingList(text: string, cursor: Cursor): Pieces<List> {
  const tokens = /[[\]\n]|[^\s,;[\]]+/g;
  tokens.lastIndex = cursor.at;
  const open: { line: number; numbers: number[]; lists: List[]; gap?: number }[] = [];
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const [[token], top, { line }] = [match, open.at(-1), cursor];
    if (token === "\n") cursor.line++;
    else if (token === "[" || !top) open.push({ line, numbers: [], lists: [] });
    else if (isEllipsis(token)) {
      if (top.gap !== undefined) refuseAbridged(text, line);
      top.gap = top.numbers.length + top.lists.length;
    } else if (token !== "]")
      top.numbers.push(strictly(token.replace(/^np\.float\d+\(|^"|[")]$/g, ""), line));
    else {
      const { numbers, lists, gap } = top;
      if (numbers.length > 0 && lists.length > 0) refuse("not_a_number", numbers[0], line);
      const list = {
        line: top.line,
        gap,
        items: lists.length > 0 ? lists : Float32Array.from(numbers),
      };
      open.pop();
      cursor.at = tokens.lastIndex;
      if (!open.at(-1)?.lists.push(list)) return list;
      yield cursor.at / text.length;
    }
    if (open.length > DEEPEST) refuse("no_table");
    if (top) requireSide(top.numbers.length + top.lists.length);
  }
  return refuse("cut_text", undefined, cursor.line);
}

export const isPrint = (text: string): boolean =>
  text.includes("[") &&
  /\[\s{0,200}\[|^.{0,20}\[ {0,20}(np\.float\d+\()?[-\d][\d.e+-]{0,40}\)?[ ,]+[-\dn]/m.test(text);

export function* readingPrint(text: string): Pieces<Contents> {
  requireFew(text, "[", MOST_LISTS);
  const cursor = { at: 0, line: 1 };
  let prose = 0;
  const found: { name: string; list: List }[] = [];
  const shapes: number[][] = [];
  const skipped = new Set<number>();
  function skipTo(end: number): string {
    const between = text.slice(cursor.at, end);
    prose += between.length;
    if (prose > LONGEST_PROSE) refuse("no_table");
    for (const [at, each] of between.split("\n").entries()) {
      if (at > 0) cursor.line++;
      for (const [, sizes = ""] of each.matchAll(SHAPE)) shapes.push(sizes.split(",").map(Number));
      if (each.replace(SHAPE, "").replace(WRAPPING, "")) skipped.add(cursor.line);
    }
    cursor.at = end;
    return between;
  }
  for (;;) {
    LIST.lastIndex = cursor.at;
    const start = LIST.exec(text)?.index;
    const before = skipTo(start ?? text.length).slice(-60);
    if (start === undefined) break;
    const name = /(\w+)["']?\s*[:=]\s*(?:tensor\(|array\()?$/.exec(before)?.[1] ?? "";
    requireSide(found.length + 1);
    found.push({ name, list: yield* readingList(text, cursor) });
    yield cursor.at / text.length;
  }
  const rows = found.map(({ list }) => {
    let row = list;
    while (Array.isArray(row.items) && row.items.length === 1 && row.gap === undefined)
      row = row.items[0] as List;
    return row;
  });
  const isRowByRow = rows.length > 0 && rows.every(({ items }) => !Array.isArray(items));
  const lists = isRowByRow ? [{ name: "", list: { line: 1, items: rows } }] : found;
  const arrays = lists.map(({ name, list }, at) =>
    arrayOf(name || (lists.length > 1 ? `#${at + 1}` : ""), list, shapes, text),
  );
  return { arrays, notes: linesNote([...skipped]) };
}

// What pandas prints when a frame does not fit: it abridges it, and wraps it into blocks of columns.

const FRAME_SHAPE = /^\[?(\d{1,9}) rows [x×] (\d{1,9}) columns\]?/m;
const WRAPPED_HEADER = /^ +\d[\d .]* \\$/m;

interface Row {
  line: number;
  index: string;
  cells: string[];
}

export const isFrame = (text: string): boolean =>
  (text.includes("...") && FRAME_SHAPE.test(text)) ||
  (text.includes("\\") && WRAPPED_HEADER.test(text));

/** Without the ellipsis among these items, and with its place. */
function withGap<Item>(items: Item[], isGap: (item: Item) => boolean, text: string) {
  const [gap, shown] = [items.findIndex(isGap), items.filter((item) => !isGap(item))];
  if (items.length - shown.length > 1) refuseAbridged(text);
  return { shown, gap: gap < 0 ? undefined : gap };
}

export function* readingFrame(text: string): Pieces<Contents> {
  const [lines, rows, skipped] = [linesOf(text, MOST_FRAME_LINES), [] as Row[], [] as number[]];
  let [blocks, place] = [0, 0];
  const endBlock = (line: number) => {
    if (place > 0 && place < rows.length) refuse("ragged", `${place} ≠ ${rows.length}`, line);
    place = 0;
  };
  for (const [at, each] of lines.entries()) {
    yield at / lines.length;
    const [line, [index = "", ...cells]] = [at + 1, each.trim().split(/\s+/)];
    if (!index) continue;
    if (!/\d\.\d/.test(each) && !isEllipsis(index)) {
      endBlock(line);
      skipped.push(line);
      continue;
    }
    if (place === 0) blocks++;
    if (blocks === 1) rows.push({ line, index, cells: [] });
    requireSide(Math.max(rows.length, cells.length));
    const row = rows[place++];
    if (row?.index !== index) return refuse("ragged", `${index} ≠ ${row?.index ?? "…"}`, line);
    for (const cell of cells) row.cells.push(cell);
  }
  endBlock(lines.length);

  const { shown, gap } = withGap(rows, ({ index }) => isEllipsis(index), text);
  const items = shown.map(({ line, cells }): List => {
    const { shown, gap } = withGap(cells, isEllipsis, text);
    return { line, gap, items: Float32Array.from(shown, (cell) => strictly(cell, line)) };
  });
  if (items.length === 0) refuse("no_table");
  const shape = FRAME_SHAPE.exec(text)?.slice(1).map(Number) ?? [];
  return {
    arrays: [arrayOf("", { line: 1, items, gap }, [shape], text)],
    notes: [...linesNote(skipped), { code: "index" }],
  };
}
