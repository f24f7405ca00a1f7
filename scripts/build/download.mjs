import { gzipSync } from "node:zlib";
import { Failure } from "../support/commands.mjs";

export const DOWNLOAD_BUDGET = 450_000;

/**
 * The bytes that these files take from a host that gzips them at the usual level.
 * @param {(string | Uint8Array)[]} files
 */
export const downloadSize = (files) => files.reduce((sum, file) => sum + gzipSync(file).length, 0);

/** @param {(string | Uint8Array)[]} files All that the lesson downloads. */
export function requireWithinBudget(files) {
  const size = downloadSize(files);
  if (size > DOWNLOAD_BUDGET)
    throw new Failure(
      `The lesson is ${size} bytes gzipped, over its budget of ${DOWNLOAD_BUDGET}.`,
    );
}
