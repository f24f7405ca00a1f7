import type { Table } from "../../engine/types.ts";
import { finish, type Pieces } from "../../support/pieces.ts";
import { EngineError } from "../../wasm/errors.ts";
import { limits } from "../../wasm/generated/catalog.ts";
import { asBytes, type Bytes, startsWith } from "../bytes.ts";
import { readText } from "../text.ts";
import { readingFloats, refuse, requireFinite, requireRoom, TOO_LARGE } from "./floats.ts";
import { readingNpy } from "./read-npy.ts";
import { readingTextTable } from "./read-text-table.ts";
import {
  byteLength,
  headerLength,
  matricesIn,
  PREFIX_BYTES,
  positionTableIn,
} from "./safetensors.ts";

const LARGEST_TEXT = 2 ** 26;
/** The largest table in float64, and its header. */
export const LARGEST_TABLE_FILE = 8 * limits.tableCells.max + 2 ** 16;

function* readingSafetensors(bytes: Uint8Array): Pieces<Table> {
  const end = PREFIX_BYTES + headerLength(bytes);
  if (end > bytes.length) refuse("cut_file", bytes.length);
  const tensors = matricesIn(bytes.subarray(PREFIX_BYTES, end));
  const tensor =
    (tensors.length === 1 ? tensors[0] : positionTableIn(tensors)) ??
    refuse(tensors.length > 0 ? "several_tables" : "no_table");
  const { rows, columns, begin, type } = tensor;
  if (begin + byteLength(tensor) > bytes.length) refuse("cut_file", bytes.length);
  requireRoom(rows, columns);
  return {
    rows,
    columns,
    values: yield* readingFloats(bytes.subarray(begin, begin + byteLength(tensor)), type),
  };
}

export const isPickle = (bytes: Uint8Array): boolean =>
  startsWith(bytes, "PK\x03\x04") || (bytes[0] === 0x80 && (bytes[1] ?? 9) <= 5 && bytes[2] !== 0);

function* readingAny(input: Bytes | string): Pieces<Table> {
  const bytes = typeof input === "string" ? new Uint8Array() : asBytes(input);
  if (startsWith(bytes, "\x93NUMPY")) return yield* readingNpy(bytes);
  if (isPickle(bytes)) refuse("pickle");
  // Its header starts after an 8-byte length, whose high bytes are zero unless it lies.
  const hasLength =
    bytes.subarray(4, PREFIX_BYTES).every((byte) => byte === 0) ||
    (bytes[8] === 0x7b && bytes[9] === 0x22 && bytes[7] !== 0x20 && bytes[7] !== 0x0a);
  if (bytes.length >= PREFIX_BYTES && hasLength) return yield* readingSafetensors(bytes);
  if ((typeof input === "string" ? input : bytes).length > LARGEST_TEXT)
    throw new EngineError(TOO_LARGE);
  return yield* readingTextTable(readText(input) ?? refuse("no_table"));
}

export function* readingTable(input: Bytes | string): Pieces<Table> {
  const table = requireFinite(yield* readingAny(input));
  yield 1;
  return table;
}

/** A table from a file or a paste, told apart by content. It throws an EngineError that names the cause. */
export const readTable = (input: Bytes | string): Table => finish(readingTable(input));
