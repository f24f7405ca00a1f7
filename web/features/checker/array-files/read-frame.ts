import type { Pieces } from "../../../support/pieces.ts";
import type { Contents } from "./arrays.ts";
import { isEllipsis, linesNote, refuseAbridged, strictly } from "./cells.ts";
import { refuse } from "./floats.ts";
import { arrayOf, type List } from "./printed-lists.ts";

// What pandas prints when a frame does not fit: it abridges it, and wraps it into blocks of columns.

const SHAPE = /^\[?(\d{1,9}) rows [x×] (\d{1,9}) columns\]?/m;
const WRAPPED_HEADER = /^ +\d[\d .]* \\$/m;

interface Row {
  line: number;
  index: string;
  cells: string[];
}

export const isFrame = (text: string): boolean =>
  (SHAPE.test(text) && text.includes("...")) || WRAPPED_HEADER.test(text);

/** Without the ellipsis among these items, and with its place. */
function withGap<Item>(items: Item[], isGap: (item: Item) => boolean, text: string) {
  const [gap, shown] = [items.findIndex(isGap), items.filter((item) => !isGap(item))];
  if (items.length - shown.length > 1) refuseAbridged(text);
  return { shown, gap: gap < 0 ? undefined : gap };
}

export function* readingFrame(text: string): Pieces<Contents> {
  const [lines, rows, skipped] = [text.split("\n"), [] as Row[], [] as number[]];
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
  const shape = SHAPE.exec(text)?.slice(1).map(Number) ?? [];
  return {
    arrays: [arrayOf("", { line: 1, items, gap }, [shape], text)],
    notes: [...linesNote(skipped), { code: "index" }],
  };
}
