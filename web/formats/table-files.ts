import { readRows, type TableSource } from "../engine/tables.ts";
import type { Table } from "../engine/types.ts";
import type { Separator } from "../support/numbers.ts";
import { csvHeader, csvLines, numberedRows } from "./csv.ts";
import { npyHeader } from "./npy.ts";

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
): Promise<Blob> {
  const names = [rowName, ...Array.from({ length: source.columns }, (_, column) => `d${column}`)];
  const parts = await inParts(source, CSV_CELLS, (part, start) =>
    csvLines(numberedRows(part, start), decimal),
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
