import { startsWith } from "./bytes.ts";

/** UTF-16 shows itself by its mark or, in Latin text, by a zero in every other byte. */
function unicodeFormOf(bytes: Uint8Array): string {
  if (startsWith(bytes, "\xff\xfe")) return "utf-16le";
  if (startsWith(bytes, "\xfe\xff")) return "utf-16be";
  const start = bytes.subarray(0, 2000);
  const zerosAt = (parity: number) =>
    start.filter((byte, at) => byte === 0 && at % 2 === parity).length / start.length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  const isUtf16 = Math.max(even, odd) >= 1 / 4 && Math.min(even, odd) <= 1 / 20;
  return isUtf16 ? (odd > even ? "utf-16le" : "utf-16be") : "utf-8";
}

/**
 * Unicode if the bytes are valid as such, and else Windows-1252. Statistical detectors take short
 * Portuguese files for other languages' encodings.
 */
export function decode(bytes: Uint8Array): string {
  const form = unicodeFormOf(bytes);
  try {
    return new TextDecoder(form, { fatal: form === "utf-8" }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 decodes this as Latin-1, and loses curly quotes and dashes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true }).replace(/^ï»¿/, "");
  }
}
