import type { Table } from "./types.ts";

export const rowOf = ({ columns, values }: Table, row: number): Float32Array =>
  values.subarray(row * columns, (row + 1) * columns);

export const cellOf = ({ columns, values }: Table, row: number, column: number): number =>
  values[row * columns + column] ?? Number.NaN;

export const zeros = (rows: number, columns: number): Table => ({
  rows,
  columns,
  values: new Float32Array(rows * columns),
});

/** The part of a table that a view shows: `rows` rows, `step` apart, and a run of columns. */
interface TableWindow {
  start: number;
  step: number;
  rows: number;
  firstColumn: number;
  columns: number;
}

/** A table that is read a window at a time, and so need never be in memory whole. */
export interface TableSource {
  rows: number;
  columns: number;
  /** The result may share its memory with the table. */
  read(window: TableWindow): Table;
}

export const sourceOf = (table: Table): TableSource => ({
  rows: table.rows,
  columns: table.columns,
  read({ start, step, rows, firstColumn, columns }) {
    if (step === 1 && columns === table.columns && start + rows <= table.rows) {
      const values = table.values.subarray(start * columns, (start + rows) * columns);
      return { rows, columns, values };
    }
    const part = zeros(rows, columns);
    for (let row = 0; row < rows; row++) {
      const cells = rowOf(table, start + row * step).subarray(firstColumn, firstColumn + columns);
      part.values.set(cells, row * columns);
    }
    return part;
  },
});

/** A copy, which may be kept or sent to a worker. */
export function readRows(source: TableSource, start: number, rows: number): Table {
  const part = source.read({ start, step: 1, rows, firstColumn: 0, columns: source.columns });
  return { ...part, values: part.values.slice() };
}

export const readColumn = (source: TableSource, column: number): Float32Array =>
  source.read({ start: 0, step: 1, rows: source.rows, firstColumn: column, columns: 1 }).values;

/** Rows of equal length, copied into one table. */
export function tableOf(rows: readonly ArrayLike<number>[]): Table {
  const table = zeros(rows.length, rows[0]?.length ?? 0);
  for (const [row, values] of rows.entries()) table.values.set(values, row * table.columns);
  return table;
}
