import { gzipSync } from "node:zlib";
import { fromRoot } from "../support/paths.mjs";

/** The last build's downloads, for the benchmark and the tests. */
export const DOWNLOADS_FILE = fromRoot("build/downloads.json");

/**
 * @typedef {object} Download
 * @property {string} title
 * @property {number} [budget] In bytes, gzipped. The benchmark holds the download to it.
 * @property {string[]} files From dist/.
 */

/**
 * The bytes that these files take from a host that gzips them at the usual level.
 * @param {(string | Uint8Array)[]} files
 */
export const downloadSize = (files) => files.reduce((sum, file) => sum + gzipSync(file).length, 0);
