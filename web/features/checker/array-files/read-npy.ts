import { bytesOfElement, type StoredArray, sizeOf, stridedArray, stridesOf } from "./arrays.ts";
import { refuse } from "./floats.ts";

const LONGEST_HEADER = 10_000;

/** NumPy counts bytes, and safetensors the bits of each part. */
function typeOf(code: string): string {
  if (!/^(f[248]|i[1248]|u1|c8|c16)$/.test(code))
    refuse(code === "O" ? "pickle" : "not_floats", code);
  return code.charAt(0).toUpperCase() + Number(code.slice(1)) * (code.startsWith("c") ? 4 : 8);
}

export function npyArray(name: string, bytes: Uint8Array): StoredArray {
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
