/** Windows-1252's bytes 0x80 to 0x9F. Some Node versions decode them as Latin-1 control codes. */
const WINDOWS_EXTRAS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const SNIFFED_BYTES = 2000;

export type Bytes = Uint8Array | ArrayBuffer;

export const asBytes = (input: Bytes): Uint8Array =>
  ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);

export const startsWith = (bytes: Uint8Array, mark: string): boolean =>
  [...mark].every((letter, at) => bytes[at] === letter.charCodeAt(0));

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (startsWith(bytes, "\xff\xfe")) return "utf-16le";
  if (startsWith(bytes, "\xfe\xff")) return "utf-16be";
  // With no mark, Latin text shows itself by a zero in every other byte.
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (parity: number) =>
    start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) < start.length / 4 || Math.min(even, odd) > start.length / 20)
    return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder("windows-1252").decode(
      bytes.subarray(startsWith(bytes, "\xef\xbb\xbf") ? 3 : 0),
    );
    return text.replace(
      /[\x80-\x9f]/g,
      (code) => WINDOWS_EXTRAS[code.charCodeAt(0) - 0x80] ?? code,
    );
  }
}

/** Text however it was saved, in NFC and with \n line ends; undefined if it is not text at all. */
export function readText(input: Bytes | string): string | undefined {
  const text = typeof input === "string" ? input : decode(asBytes(input));
  // A stray zero is padding from some export; several at the start mean a binary file.
  if (text.slice(0, SNIFFED_BYTES).split("\0").length > 4 || text.startsWith("%PDF"))
    return undefined;
  return text
    .replaceAll("\ufeff", "")
    .replaceAll("\0", "")
    .replaceAll("\x1a", "")
    .replaceAll("\u00a0", " ")
    .replace(/\r{0,2}\n|[\r\u2028\u2029]/g, "\n")
    .replace(/^```\w*$/gm, "") // the fence around text copied from a chat
    .normalize("NFC");
}

/** A header or keyword, without its case, accents or decoration. */
export const keyword = (text: string): string =>
  text
    .slice(0, 80)
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ")
    .trim();

export const escapeMarkup = (text: string): string =>
  text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A short, stable name for a text. It is not for security. */
export function fingerprint(text: string, length: number): string {
  let [first, second] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ text.charCodeAt(at), 0x85ebca6b) ^ (second >>> 13);
  }
  return [first, second]
    .map((half) => (half >>> 0).toString(36).padStart(6, "0").slice(-6))
    .join("")
    .slice(0, length);
}
