import { gzipSync } from "node:zlib";
import { Failure } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";

/** In bytes, gzipped. */
export const BUDGETS = { first: 220_000, whole: 600_000 };

/** The last build's downloads, for the benchmark and the tests. */
export const DOWNLOADS_FILE = fromRoot("build/downloads.json");

/**
 * @typedef {object} Download
 * @property {string} title
 * @property {keyof typeof BUDGETS} budget
 * @property {string[]} files From dist/.
 */

/**
 * The bytes that these files take from a host that gzips them at the usual level.
 * @param {(string | Uint8Array)[]} files
 */
export const downloadSize = (files) => files.reduce((sum, file) => sum + gzipSync(file).length, 0);

/**
 * @param {Download[]} downloads
 * @param {Record<string, string | Uint8Array>} contents By file.
 */
export function requireWithinBudgets(downloads, contents) {
  const excesses = downloads.flatMap(({ title, budget, files }) => {
    const sizeOf = (/** @type {string} */ file) => downloadSize([contents[file] ?? ""]);
    const size = files.reduce((sum, file) => sum + sizeOf(file), 0);
    if (size <= BUDGETS[budget]) return [];
    return [
      `${title} is ${size} bytes gzipped, over its budget of ${BUDGETS[budget]}:`,
      ...files.map((file) => `  ${file}: ${sizeOf(file)}`),
    ];
  });
  if (excesses.length > 0) throw new Failure(excesses.join("\n"));
}
