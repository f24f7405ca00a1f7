import type { Table } from "../../../engine/types.ts";
import { finish } from "../../../support/pieces.ts";
import { isPickle, readingFloats, refuse, requireFinite } from "./floats.ts";

import {
  byteLength,
  type Entry,
  entriesIn,
  headerLength,
  matricesIn,
  PREFIX_BYTES,
  positionTablesIn,
  reservedRows,
  type Tensor,
} from "./safetensors.ts";

/** A larger matrix is cut to these, so that its analysis takes a moment. */
const MOST_ROWS = 2048;
const MOST_COLUMNS = 2048;
/** ViT has one, SigLIP none and DeiT two. */
const MOST_CLASS_TOKENS = 2;
const LONGEST_SIDE = 256;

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

/** A square count proves nothing, as GPT-2's 1,024 rows show, so the names must speak of images. */
function sideOf({ name, rows }: Tensor, entries: Entry[]): number | undefined {
  const owner = name.replace(/\w+(\.weight)?$/, "");
  const cutters = entries.filter((entry) => entry.name.startsWith(`${owner}patch_embed`));
  const isOfImages = cutters.length > 0 || /vision|visual|\.position_embeddings$/.test(name);
  // A video's patches have a third axis.
  if (!isOfImages || cutters.some(({ shape }) => shape.length > 4)) return undefined;
  for (let side = 2; side <= LONGEST_SIDE && side * side <= rows; side++)
    if (rows - side * side <= MOST_CLASS_TOKENS) return side;
  return undefined;
}

export async function listMatrices(read: ReadRange): Promise<Tensor[]> {
  const header = await headerOf(read);
  const [tensors, entries] = [matricesIn(header), entriesIn(header)];
  for (const table of positionTablesIn(tensors)) table.side = sideOf(table, entries);
  return tensors;
}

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
