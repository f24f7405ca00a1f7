import { EngineError } from "../../../engine/wasm/errors.ts";
import { asBytes, type Bytes, startsWith } from "../../../support/files/bytes.ts";
import { readText } from "../../../support/files/text.ts";
import { listZip, totalSize, unpack } from "../../../support/files/zip.ts";
import type { Pieces } from "../../../support/pieces.ts";
import {
  bytesOf,
  bytesOfElement,
  type Contents,
  readingNumbers,
  type StoredArray,
  sizeOf,
  stridedArray,
  stridesOf,
} from "./arrays.ts";
import { requireFew } from "./cells.ts";
import { isPickle, LARGEST_TABLE_FILE, refuse, TOO_LARGE } from "./floats.ts";
import { readingColumns } from "./read-columns.ts";
import { isFrame, isPrint, readingFrame, readingPrint } from "./read-print.ts";
import { torchArrays } from "./read-torch.ts";
import { entriesIn, headerLength, PREFIX_BYTES } from "./safetensors.ts";

const LARGEST_TEXT = 2 ** 26;
/** Each line end from Windows is rewritten. Indented JSON takes a line for every number. */
const MOST_RETURNS = 2 ** 21;
const LONGEST_HEADER = 10_000;

/** NumPy counts bytes, and safetensors the bits of each part. */
function typeOf(code: string): string {
  if (!/^(f[248]|i[1248]|u1|c8|c16)$/.test(code))
    refuse(code === "O" ? "pickle" : "not_floats", code);
  return code.charAt(0).toUpperCase() + Number(code.slice(1)) * (code.startsWith("c") ? 4 : 8);
}

function npyArray(name: string, bytes: Uint8Array): StoredArray {
  if (bytes.length < 12) refuse("cut_file", bytes.length);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const [from, length] =
    bytes[6] === 1 ? [10, view.getUint16(8, true)] : [12, view.getUint32(8, true)];
  if (length > LONGEST_HEADER) refuse("bad_header");
  if (from + length > bytes.length) refuse("cut_file", bytes.length);
  const header = new TextDecoder().decode(bytes.subarray(from, from + length));
  const [, order, code = ""] =
    /['"]descr['"]\s*:\s*['"]([<>|=]?)(\w+)/.exec(header) ?? refuse("bad_header");
  const [, sizes = ""] = /['"]shape['"]\s*:\s*\(([\d\sL,]*)\)/.exec(header) ?? refuse("bad_header");
  const type = typeOf(code);
  const shape = (sizes.match(/\d+/g) ?? []).map(Number);
  const data = bytes.subarray(from + length);
  const wanted = sizeOf(shape) * bytesOfElement(type);
  if (wanted !== data.length) refuse("wrong_size", `(${sizes}): ${wanted} ≠ ${data.length}`);
  const isByColumn = /['"]fortran_order['"]\s*:\s*True/.test(header);
  const strides = isByColumn ? stridesOf(shape.toReversed()).reverse() : stridesOf(shape);
  return stridedArray(name, { type, shape, strides, isLittleEndian: order !== ">" }, function* () {
    yield 0;
    return data;
  });
}

function safetensorsArrays(bytes: Uint8Array): StoredArray[] {
  const start = PREFIX_BYTES + headerLength(bytes);
  if (start > bytes.length) refuse("cut_file", bytes.length);
  return entriesIn(bytes.subarray(PREFIX_BYTES, start)).map(
    ({ name, dtype, shape, begin, end }) => ({
      name,
      shape,
      read() {
        const wanted = sizeOf(shape) * bytesOf(dtype);
        if (wanted !== end - begin) refuse("wrong_size", `(${shape}): ${wanted} ≠ ${end - begin}`);
        if (end > bytes.length) refuse("cut_file", bytes.length);
        return readingNumbers(bytes.subarray(begin, end), dtype);
      },
    }),
  );
}

/** An .npz, or what torch.save wrote. */
function archiveArrays(zip: Uint8Array): StoredArray[] {
  const entries = listZip(zip);
  if (entries === "damaged") return refuse("bad_archive");
  if (entries === "too_large" || totalSize(entries) > LARGEST_TABLE_FILE)
    throw new EngineError({ ...TOO_LARGE, code: "archive_too_large" });
  const pickle = entries.find(({ name }) => /^([^/]*\/)?data\.pkl$/.test(name));
  const wanted = pickle
    ? entries
    : entries.filter(({ name }) => /^(?!__MACOSX).*\.npy$/.test(name));
  const contents = unpack(zip, wanted);
  const files = new Map(
    wanted.map(({ name }, at) => [name, contents[at] ?? refuse("bad_archive")]),
  );
  if (pickle) return torchArrays(files, pickle.name);
  const arrays = [...files].map(([name, file]) =>
    npyArray(name.replace(/^.*\/|\.npy$/g, ""), file),
  );
  return arrays.length > 0 ? arrays : refuse("pickle");
}

const PYTHON = /^[ \t]{0,40}(def \w+\(|class \w+[(:]|(import|from) (numpy|torch|math)\b)/m;
const ROW_OF_NUMBERS =
  /^[ \t]{0,40}((tensor|array)\()?[[ ]{0,9}[-−]?\d|\d\.\d{3,20}[ ,;\t]{1,9}[-−]?\d/m;

/** Every array of a file or a paste, whose format is told by its content. */
export function* readingContents(input: Bytes | string): Pieces<Contents> {
  const bytes = typeof input === "string" ? new Uint8Array() : asBytes(input);
  if (startsWith(bytes, "\x93NUMPY")) return { arrays: [npyArray("", bytes)], notes: [] };
  if (startsWith(bytes, "PK\x03\x04")) return { arrays: archiveArrays(bytes), notes: [] };
  if (isPickle(bytes)) refuse("pickle");
  // Its header starts after an 8-byte length, whose high bytes are zero unless it lies.
  const hasLength =
    bytes.subarray(4, PREFIX_BYTES).every((byte) => byte === 0) ||
    (bytes[8] === 0x7b && bytes[9] === 0x22 && bytes[7] !== 0x20 && bytes[7] !== 0x0a);
  if (bytes.length >= PREFIX_BYTES && hasLength)
    return { arrays: safetensorsArrays(bytes), notes: [] };
  const raw = typeof input === "string" ? input : bytes;
  if (raw.length > LARGEST_TEXT) throw new EngineError(TOO_LARGE);
  requireFew(raw, "\r", MOST_RETURNS);
  const text = readText(input) ?? refuse("no_table");
  // A notebook's cell may come with its output, which is read.
  if (PYTHON.test(text) && !ROW_OF_NUMBERS.test(text)) refuse("python_code");
  if (isPrint(text)) return yield* readingPrint(text);
  return yield* isFrame(text) ? readingFrame(text) : readingColumns(text);
}
