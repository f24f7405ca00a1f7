import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { asBytes, type Bytes } from "./bytes.ts";
import { readText } from "./text.ts";

/** What teachers' programs save in: the detector's name for each, and the decoder's. */
const ENCODINGS: Record<string, string> = {
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1252: "windows-1252",
};

/** `readText` for a file with words in it, whose accents depend on an encoding that it may not name. */
export function readProse(input: Bytes): string | undefined {
  const bytes = asBytes(input);
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    maxBytes: Number.MAX_SAFE_INTEGER, // the first accent may be on the last line
    compatNames: false,
  });
  return encoding ? readText(legacyHookDecode(bytes, ENCODINGS[encoding])) : undefined;
}
