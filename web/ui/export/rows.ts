import { rowOf } from "../../engine/tables.ts";
import type { Table } from "../../engine/types.ts";
import type { Cell } from "../../support/files/csv.ts";

export type Vector = [...names: Cell[], numbers: ArrayLike<number>];

/** A figure's data when it is vectors: each row is what `names` names, and then d0, d1… */
export function vectorRows(names: string[], rows: Vector[]): Cell[][] {
  const cells = rows.map(
    (row) => [...row.slice(0, -1), ...Array.from(row.at(-1) as ArrayLike<number>)] as Cell[],
  );
  const length = (cells[0]?.length ?? 0) - names.length;
  return [[...names, ...Array.from({ length }, (_, column) => `d${column}`)], ...cells];
}

/** The same for a table with a row for each position. */
export const positionRows = (name: string, table: Table): Cell[][] =>
  vectorRows(
    [name],
    Array.from({ length: table.rows }, (_, row) => [row, rowOf(table, row)]),
  );
