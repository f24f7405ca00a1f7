import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** @param {string | Uint8Array} content */
export const sha256 = (content) => createHash("sha256").update(content).digest("hex");

/**
 * Does the work unless the stamp file says that it was finished for the same input.
 * The stamp is written last, so interrupted work is done again.
 * @param {string} stampFile
 * @param {string | Uint8Array} input
 * @param {() => Promise<unknown>} work
 */
export async function onceFor(stampFile, input, work) {
  const digest = sha256(input);
  if (existsSync(stampFile) && (await readFile(stampFile, "utf8")) === digest) return;
  await rm(stampFile, { force: true });
  await work();
  await mkdir(dirname(stampFile), { recursive: true });
  await writeFile(stampFile, digest);
}
