// fflate reads a ZIP synchronously, as the library's readers must. It returns files by name and
// throws at the first damaged one, so entries are asked for by their place in the directory.

import { unzipSync } from "fflate";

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
