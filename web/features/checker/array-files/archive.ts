import { Inflate } from "fflate";
import { EngineError } from "../../../engine/wasm/errors.ts";
import type { Pieces } from "../../../support/pieces.ts";
import { LARGEST_TABLE_FILE, refuse, TOO_LARGE } from "./floats.ts";

/** Deflate expands at most a thousandfold, so one such piece can overshoot by 16 MB. */
const BYTES_AT_ONCE = 2 ** 14;
const [END_MARK, ENTRY_MARK] = [0x06054b50, 0x02014b50];
const [STORED, DEFLATED] = [0, 8];
const END_BYTES = 22;

/** A file in a ZIP, unpacked on request. */
export type Member = () => Pieces<Uint8Array>;

const damaged = (): never => refuse("bad_archive");

/** It stops as soon as the data outgrows the size that the archive declared. */
function* inflating(packed: Uint8Array, size: number): Pieces<Uint8Array> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const inflater = new Inflate((piece) => {
    bytes.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < packed.length; at += BYTES_AT_ONCE) {
    try {
      inflater.push(packed.subarray(at, at + BYTES_AT_ONCE), at + BYTES_AT_ONCE >= packed.length);
    } catch {
      damaged();
    }
    yield at / packed.length;
  }
  return filled === size ? bytes : damaged();
}

/** A ZIP's files by name. Their declared sizes are added up before anything is unpacked. */
export function membersOf(bytes: Uint8Array): Map<string, Member> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number) => (at + 2 <= bytes.length ? view.getUint16(at, true) : damaged());
  const long = (at: number) => short(at) + short(at + 2) * 2 ** 16;
  // The directory's place is in the last record, which a comment of up to 64 KB may follow.
  let end = bytes.length - END_BYTES;
  while (end >= 0 && long(end) !== END_MARK) end = bytes.length - end > 2 ** 17 ? -1 : end - 1;
  if (end < 0) damaged();
  const members = new Map<string, Member>();
  let [at, total] = [long(end + 16), 0];
  for (let left = short(end + 10); left > 0; left--) {
    if (long(at) !== ENTRY_MARK) damaged();
    const [method, length, size, local] = [
      short(at + 10),
      long(at + 20),
      long(at + 24),
      long(at + 42),
    ];
    const name = new TextDecoder().decode(bytes.subarray(at + 46, at + 46 + short(at + 28)));
    total += Math.max(size, length);
    if (total > LARGEST_TABLE_FILE)
      throw new EngineError({ ...TOO_LARGE, code: "archive_too_large" });
    members.set(name, function* () {
      const start = local + 30 + short(local + 26) + short(local + 28);
      const packed = bytes.subarray(start, start + length);
      if (method === DEFLATED) return yield* inflating(packed, size);
      return method === STORED && packed.length === size ? packed : damaged();
    });
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
  }
  return members;
}
