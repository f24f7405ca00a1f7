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
