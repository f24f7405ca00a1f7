// Python is one gzipped archive, the pack, which scripts/build/python.mjs cuts into pieces. Each piece
// is a classic script, since nothing else loads from a file, in a sandbox and from every LMS.

import { writePart } from "../../../runtime/parts/script.ts";
import pack from "./pack.json" with { type: "json" };

/** Each piece's place in dist/, and in a package. */
export const PIECES = Array.from(
  { length: Math.ceil(pack.bytes / pack.pieceBytes) },
  (_, index) => `python/${pack.sha256.slice(0, 8)}-${index}.js`,
);

/** The size of Python's download, in bytes. A host that compresses sends a quarter less. */
export const PYTHON_BYTES = Math.ceil(pack.bytes / 3) * 4;

/** The pack in base64, a string for each piece. */
export type Pieces = string[];

export const pieceFiles = (pieces: Pieces): Record<string, string> =>
  Object.fromEntries(PIECES.map((name, index) => [name, writePart(`"${pieces[index]}"`)]));

/** For a page that is a single file. */
export const pieceElements = (pieces: Pieces): string =>
  PIECES.map(
    (name, index) => `<script type="text/plain" id="${name}">${pieces[index]}</script>\n`,
  ).join("");
