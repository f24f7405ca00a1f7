import type { Table } from "../../../engine/types.ts";
import { finish } from "../../../support/pieces.ts";
import {
  BYTES,
  type FloatType,
  isPickle,
  matrixShape,
  readingFloats,
  refuse,
  requireFinite,
} from "./floats.ts";

export const PREFIX_BYTES = 8;
/** Where the Hugging Face clients stop too. */
const LONGEST_HEADER = 25_000_000;

/** A matrix of floats in a file. `begin` counts from the file's first byte. */
export interface Tensor {
  name: string;
  type: FloatType;
  rows: number;
  columns: number;
  begin: number;
  /** For an image's table: the patches along each side of its square grid. */
  side?: number;
}

const byteLength = ({ rows, columns, type }: Tensor): number => rows * columns * BYTES[type];

export function headerLength(prefix: Uint8Array): number {
  if (prefix.length < PREFIX_BYTES) refuse("cut_file", prefix.length);
  const length = Number(new DataView(prefix.buffer, prefix.byteOffset).getBigUint64(0, true));
  return length >= 2 && length <= LONGEST_HEADER ? length : refuse("bad_header");
}

function entriesOf(header: Uint8Array): [string, unknown][] {
  try {
    return Object.entries(JSON.parse(new TextDecoder().decode(header)));
  } catch {
    return refuse("bad_header");
  }
}

/** Any tensor of a file. Its bytes count from the file's first. */
export interface Entry {
  name: string;
  dtype: string;
  shape: number[];
  begin: number;
  end: number;
}

export function entriesIn(header: Uint8Array): Entry[] {
  return entriesOf(header).flatMap(([name, entry]) => {
    const { dtype, shape, data_offsets: offsets } = Object(entry);
    if (name === "__metadata__") return [];
    const areSizes = (list: unknown): list is number[] =>
      Array.isArray(list) && list.every((size) => Number.isSafeInteger(size) && size >= 0);
    if (!areSizes(shape) || !areSizes(offsets)) return refuse("bad_header");
    const [begin = 0, end = 0] = offsets;
    const start = PREFIX_BYTES + header.length;
    return {
      name,
      dtype: typeof dtype === "string" ? dtype : "",
      shape,
      begin: start + begin,
      end: start + end,
    };
  });
}

/** Tensors of other ranks and types are passed over. */
function matricesIn(header: Uint8Array): Tensor[] {
  return entriesIn(header).flatMap(({ name, dtype, shape, begin, end }) => {
    const [rows, columns] = matrixShape(shape) ?? [];
    if (!rows || !columns || !Object.hasOwn(BYTES, dtype)) return [];
    const tensor = { name, type: dtype as FloatType, rows, columns, begin };
    return byteLength(tensor) === end - begin
      ? [tensor]
      : refuse("wrong_size", `(${shape}): ${byteLength(tensor)} ≠ ${end - begin}`);
  });
}

/** In order of preference. Whisper's encoder comes before its decoder. */
const TABLE_NAMES = [
  /(^|\.)wpe\.weight$/,
  /(^|\.)position(al)?_embeddings?(\.weight)?$/,
  /position_embeddings(\.weight)?$/,
  /encoder\.embed_positions\.weight$/,
  /embed_positions\.weight$/,
  /(^|\.)(pe|positions_embed|pos_?(embed|enc)\w*)(\.weight)?$/,
];

/** DETR's object queries have a position table's name, but each stands for a thing to find. */
export const holdsQueries = ({ name }: Tensor): boolean => /query_pos\w*(\.weight)?$/.test(name);

/** The likeliest first. */
export function positionTablesIn(tensors: readonly Tensor[]): Tensor[] {
  const named = TABLE_NAMES.flatMap((pattern) => tensors.filter(({ name }) => pattern.test(name)));
  return [...new Set(named)].filter((tensor) => !holdsQueries(tensor));
}

export const positionTableIn = (tensors: readonly Tensor[]): Tensor | undefined =>
  positionTablesIn(tensors)[0];

/** The rows before position 0. RoBERTa, BART and OPT keep two, and ViT one for its class token. */
export function reservedRows({ name, rows, side }: Tensor): number {
  if (side) return rows - side * side;
  if (/position_embeddings$/.test(name)) return 1;
  const isTable = /(position_embeddings|embed_positions)\.weight$/.test(name);
  return isTable && (name.includes("roberta") || rows % 64 === 2) ? 2 : 0;
}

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
