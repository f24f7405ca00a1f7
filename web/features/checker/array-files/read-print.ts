import type { Pieces } from "../../../support/pieces.ts";
import type { Contents } from "./arrays.ts";
import { isEllipsis, linesNote, refuseAbridged, strictly } from "./cells.ts";
import { refuse } from "./floats.ts";
import { arrayOf, type List } from "./printed-lists.ts";

// JSON, and what NumPy and PyTorch print.

const DEEPEST = 8;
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
  }
  return refuse("cut_text", undefined, cursor.line);
}

export const isPrint = (text: string): boolean =>
  /\[\s{0,200}\[|^.{0,20}\[ {0,20}(np\.float\d+\()?[-\d][\d.e+-]{0,40}\)?[ ,]+[-\dn]/m.test(text);

export function* readingPrint(text: string): Pieces<Contents> {
  const cursor = { at: 0, line: 1 };
  const found: { name: string; list: List }[] = [];
  const shapes: number[][] = [];
  const skipped = new Set<number>();
  function skipTo(end: number): string {
    const between = text.slice(cursor.at, end);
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
