import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** @param {string | Uint8Array} content */
export const sha256 = (content) => createHash("sha256").update(content).digest("hex");

/**
 * @param {string} stampFile
 * @param {string | Uint8Array} input
 */
export const isDone = async (stampFile, input) =>
  existsSync(stampFile) && (await readFile(stampFile, "utf8")) === sha256(input);

/**
 * Does the work unless the stamp file says that it was finished for the same input.
 * The stamp is written last, so interrupted work is done again.
 * @param {string} stampFile
 * @param {string | Uint8Array} input
 * @param {() => Promise<unknown>} work
 */
export async function onceFor(stampFile, input, work) {
  if (await isDone(stampFile, input)) return;
  await rm(stampFile, { force: true });
  await work();
  await mkdir(dirname(stampFile), { recursive: true });
  await writeFile(stampFile, sha256(input));
}
