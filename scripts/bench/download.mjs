import { readFile } from "node:fs/promises";
import { DOWNLOADS_FILE, downloadSize } from "../build/download.mjs";
import { fromRoot } from "../support/paths.mjs";

const kilobytes = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(0)} KB`;

/** @param {string[]} paths */
const sizeOf = async (...paths) =>
  downloadSize(await Promise.all(paths.map((path) => readFile(fromRoot(path)))));

/** @type {import("./measure.mjs").Benchmark} */
export async function benchDownload() {
  /** @type {import("../build/download.mjs").Download[]} */
  const downloads = JSON.parse(await readFile(DOWNLOADS_FILE, "utf8"));
  const findings = downloads.map(async ({ title, budget, files }) => {
    const size = await sizeOf(...files.map((file) => `dist/${file}`));
    return {
      text: `${title}: ${kilobytes(size)} gzipped`,
      ...(budget && { target: `at most ${kilobytes(budget)}`, met: size <= budget }),
    };
  });
  const modules = ["training", "main"].map(async (name) => {
    const size = await sizeOf(`web/engine/wasm/generated/${name}-binary.ts`);
    return { text: `The ${name} module of WebAssembly: ${kilobytes(size)}` };
  });
  return Promise.all([...findings, ...modules]);
}
