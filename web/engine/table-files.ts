import { csvHeader, csvLines } from "../support/files/csv.ts";
import type { Separator } from "../support/numbers.ts";
import { readRows, rowOf, type TableSource } from "./tables.ts";
import type { Table } from "./types.ts";

const MAGIC = [0x93, ...new TextEncoder().encode("NUMPY"), 1, 0];
const ALIGNMENT = 64;

/** The start of a version 1.0 .npy file. Row-major, little-endian float32 values follow it. */
export function npyHeader(rows: number, columns: number): Uint8Array<ArrayBuffer> {
  const fields = `{'descr': '<f4', 'fortran_order': False, 'shape': (${rows}, ${columns}), }`;
  const before = MAGIC.length + 2;
  const length = Math.ceil((before + fields.length + 1) / ALIGNMENT) * ALIGNMENT - before;
  const text = new TextEncoder().encode(`${fields.padEnd(length - 1)}\n`);
  return Uint8Array.of(...MAGIC, length & 0xff, length >> 8, ...text);
}

/** Written in parts of about this many cells, so that the largest table does not freeze the page. */
const CSV_CELLS = 30_000;
const NPY_CELLS = 1_000_000;

async function inParts(
  source: TableSource,
  cells: number,
  write: (part: Table, start: number) => BlobPart,
): Promise<Blob[]> {
  const rows = Math.ceil(cells / source.columns);
  const parts: Blob[] = [];
  for (let start = 0; start < source.rows; start += rows) {
    if (start > 0) await new Promise((resume) => setTimeout(resume));
    parts.push(
      new Blob([write(readRows(source, start, Math.min(rows, source.rows - start)), start)]),
    );
  }
  return parts;
}

export async function tableAsCsv(
  source: TableSource,
  rowName: string,
  decimal: Separator,
  columnName = "d",
): Promise<Blob> {
  const names = [
    rowName,
    ...Array.from({ length: source.columns }, (_, column) => columnName + column),
  ];
  const parts = await inParts(source, CSV_CELLS, (part, start) =>
    csvLines(
      Array.from({ length: part.rows }, (_, row) => [start + row, ...rowOf(part, row)]),
      decimal,
    ),
  );
  return new Blob([csvHeader(names, decimal), ...parts], { type: "text/csv" });
}

export async function tableAsNpy(source: TableSource): Promise<Blob> {
  const parts = await inParts(
    source,
    NPY_CELLS,
    (part) => part.values as Float32Array<ArrayBuffer>,
  );
  return new Blob([npyHeader(source.rows, source.columns), ...parts], {
    type: "application/octet-stream",
  });
}
