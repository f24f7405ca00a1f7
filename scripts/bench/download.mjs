import { readFile } from "node:fs/promises";
import { DOWNLOAD_BUDGET, downloadSize } from "../build/download.mjs";
import { fromRoot } from "../support/paths.mjs";

const kilobytes = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(0)} KB`;

/** @param {string[]} paths */
const sizeOf = async (...paths) =>
  downloadSize(await Promise.all(paths.map((path) => readFile(fromRoot(path)))));

/** @type {import("./measure.mjs").Benchmark} */
export async function benchDownload() {
  const total = await sizeOf("dist/index.html", "dist/posenc.js");
  const engine = await sizeOf("web/wasm/generated/binary.ts");
  return [
    {
      text: `${kilobytes(total)} gzipped, of which the WebAssembly is ${kilobytes(engine)}`,
      target: `at most ${kilobytes(DOWNLOAD_BUDGET)}`,
      met: total <= DOWNLOAD_BUDGET,
    },
  ];
}
