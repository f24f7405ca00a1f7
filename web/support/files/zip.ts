// fflate reads a ZIP synchronously, as the library's readers must. It returns files by name and
// throws at the first damaged one, so entries are asked for by their place in the directory.

import { gzipSync, unzipSync } from "fflate";

export const MOST_ZIP_ENTRIES = 5000;

export interface ZipEntry {
  /** Its place in the directory. Names may repeat. */
  index: number;
  name: string;
  /** In bytes, once unpacked. No more room than this is ever taken for it. */
  size: number;
}

/** The directory of a ZIP. Nothing is unpacked. */
export function listZip(zip: Uint8Array): ZipEntry[] | "damaged" | "too_large" {
  const entries: ZipEntry[] = [];
  try {
    unzipSync(zip, {
      filter({ name, size, originalSize, compression }) {
        if (entries.length === MOST_ZIP_ENTRIES) throw new RangeError("Too many entries.");
        entries.push({ index: entries.length, name, size: compression ? originalSize : size });
        return false;
      },
    });
    return entries;
  } catch {
    return entries.length === MOST_ZIP_ENTRIES ? "too_large" : "damaged";
  }
}

export const totalSize = (entries: readonly ZipEntry[]): number =>
  entries.reduce((sum, { size }) => sum + size, 0);

function unpackTogether(zip: Uint8Array, entries: readonly ZipEntry[]) {
  if (new Set(entries.map(({ name }) => name)).size < entries.length) return undefined;
  const wanted = new Set(entries.map(({ index }) => index));
  let index = 0;
  try {
    const files = unzipSync(zip, { filter: () => wanted.has(index++) });
    return entries.map(({ name, size }) =>
      files[name]?.length === size ? files[name] : undefined,
    );
  } catch {
    return undefined;
  }
}

/** The bytes of each entry, or undefined for a damaged one, which spoils no other. */
export function unpack(zip: Uint8Array, entries: readonly ZipEntry[]): (Uint8Array | undefined)[] {
  const files = unpackTogether(zip, entries);
  if (files || entries.length <= 1) return files ?? entries.map(() => undefined);
  // Halving singles out a damaged entry or a repeated name in few passes over the directory.
  const half = entries.length >> 1;
  return [...unpack(zip, entries.slice(0, half)), ...unpack(zip, entries.slice(half))];
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Where the directory's records start, from the last. They end the file, after every entry's header. */
function* recordsIn(view: DataView): Generator<number> {
  const [record, header] = [0x02014b50, 0x04034b50];
  for (let at = view.byteLength - 46; at >= 0 && view.getUint32(at, true) !== header; at--)
    if (view.getUint32(at, true) === record) yield at;
}

/** fflate refuses a whole directory for one record with impossible numbers. In this copy, such entries are empty. */
export function withoutImpossibleEntries(zip: Uint8Array): Uint8Array {
  const copy = new Uint8Array(zip);
  const view = viewOf(copy);
  const [inZip64, bestRatio] = [0xffffffff, 1032];
  for (const at of recordsIn(view)) {
    const fields = [at + 20, at + 24, at + 42];
    const [packed = 0, size = 0, start = 0] = fields.map((field) => view.getUint32(field, true));
    if ([packed, size, start].includes(inZip64)) continue;
    if (start + packed > zip.length || size > bestRatio * packed)
      for (const field of fields) view.setUint32(field, 0);
  }
  return copy;
}

/**
 * Whether an entry's bytes have the checksum that the directory gives. fflate checks none, and
 * computes one only for the end of a gzip file.
 */
export function checksumTest(zip: Uint8Array, entries: readonly ZipEntry[]) {
  const view = viewOf(zip);
  const sums: number[] = [];
  for (const at of recordsIn(view))
    if (sums.unshift(view.getUint32(at + 16, true)) === entries.length) break;
  return ({ index }: ZipEntry, bytes: Uint8Array): boolean => {
    const packed = gzipSync(bytes, { level: 0 });
    return viewOf(packed).getUint32(packed.length - 8, true) === sums[index];
  };
}
