import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { normalized } from "../unicode.ts";
import { asBytes, type Bytes } from "./bytes.ts";

const SNIFFED_LETTERS = 2000;

/** Turns a file with words in it into text. See prose.heavy.ts. */
export type ProseReader = (bytes: Bytes) => string | undefined;

/**
 * Text in NFC and with \n line ends; undefined if it is not text at all. Bytes are UTF-8 unless
 * their byte-order mark says UTF-16, which is enough for numbers and JSON.
 */
export function readText(input: Bytes | string): string | undefined {
  const text = typeof input === "string" ? input : legacyHookDecode(asBytes(input));
  // A stray zero is padding from some export; several at the start mean a binary file.
  if (text.slice(0, SNIFFED_LETTERS).split("\0").length > 4 || text.startsWith("%PDF"))
    return undefined;
  return normalized(
    text
      .replaceAll("\ufeff", "")
      .replaceAll("\0", "")
      .replaceAll("\x1a", "")
      .replaceAll("\u00a0", " ")
      .replace(/\r{1,2}\n|[\r\u2028\u2029]/g, "\n")
      .replace(/^```\w*$/gm, ""), // the fence around text copied from a chat
  );
}
