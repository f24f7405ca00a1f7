import { BYTES, type FloatType, matrixShape, refuse } from "./floats.ts";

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

export const byteLength = ({ rows, columns, type }: Tensor): number => rows * columns * BYTES[type];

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
export function matricesIn(header: Uint8Array): Tensor[] {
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
