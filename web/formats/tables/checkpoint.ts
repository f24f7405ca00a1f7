import type { Table } from "../../engine/types.ts";
import { finish } from "../../support/pieces.ts";
import { readingFloats, refuse, requireFinite } from "./floats.ts";
import { isPickle } from "./read.ts";
import {
  byteLength,
  type Entry,
  entriesIn,
  headerLength,
  matricesIn,
  PREFIX_BYTES,
  reservedRows,
  type Tensor,
} from "./safetensors.ts";

/** A larger matrix is cut to these, so that its analysis takes a moment. */
const MOST_ROWS = 2048;
const MOST_COLUMNS = 2048;

/** Bytes from `begin` up to `end` of a file that is never read whole. */
export type ReadRange = (begin: number, end: number) => Promise<Uint8Array>;

export async function exactly(read: ReadRange, begin: number, length: number): Promise<Uint8Array> {
  const bytes = await read(begin, begin + length);
  return bytes.length === length ? bytes : refuse("cut_file", begin + bytes.length);
}

async function headerOf(read: ReadRange): Promise<Uint8Array> {
  const prefix = await exactly(read, 0, PREFIX_BYTES);
  if (isPickle(prefix) && prefix.subarray(4).some(Boolean)) refuse("pickle");
  return exactly(read, PREFIX_BYTES, headerLength(prefix));
}

export const listEntries = async (read: ReadRange): Promise<Entry[]> =>
  entriesIn(await headerOf(read));

export const listMatrices = async (read: ReadRange): Promise<Tensor[]> =>
  matricesIn(await headerOf(read));

/** A tensor from position 0 on, without the rows that its model reserves. */
export async function readMatrix(read: ReadRange, tensor: Tensor): Promise<Table> {
  const reserved = Math.min(reservedRows(tensor), tensor.rows - 1);
  const rows = Math.min(tensor.rows - reserved, MOST_ROWS);
  const bytes = await exactly(
    read,
    tensor.begin + byteLength({ ...tensor, rows: reserved }),
    byteLength({ ...tensor, rows }),
  );
  const columns = Math.min(tensor.columns, MOST_COLUMNS);
  const values = new Float32Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const begin = byteLength({ ...tensor, rows: row });
    const kept = bytes.subarray(begin, begin + byteLength({ ...tensor, rows: 1, columns }));
    values.set(finish(readingFloats(kept, tensor.type)), row * columns);
  }
  return requireFinite({ rows, columns, values });
}

export const rangesOf =
  (file: Blob): ReadRange =>
  async (begin, end) =>
    new Uint8Array(await file.slice(begin, end).arrayBuffer());
