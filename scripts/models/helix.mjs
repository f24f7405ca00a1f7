// Records the main axes of GPT-2's position table, on which Real models opens. It needs the built
// library, and fetches 3 MB. With --check, it compares the engine's result with the recording.
import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { fromRoot } from "../support/paths.mjs";
import { largestGap } from "./reference.mjs";

const MODEL = "openai-community/gpt2";
const RECORDING = fromRoot("web/features/experiments/helix/gpt2.json");
/** One position in this many is kept, in hundredths. */
const STEP = 8;

/** @type {typeof import("../../web/library.ts")} */
const { loadEngine } = await import(pathToFileURL(fromRoot("dist/lib/posenc.js")).href);

/**
 * @param {number} begin
 * @param {number} end
 */
async function range(begin, end) {
  const response = await fetch(`https://huggingface.co/${MODEL}/resolve/main/model.safetensors`, {
    headers: { Range: `bytes=${begin}-${end - 1}` },
  });
  if (response.status !== 206) throw new Error(`${MODEL}: status ${response.status}, and no range`);
  return Buffer.from(await response.arrayBuffer());
}

const start = 8 + Number((await range(0, 8)).readBigUInt64LE());
const { shape, data_offsets: offsets } = JSON.parse(String(await range(8, start)))["wpe.weight"];
const [rows, columns] = shape;
const values = new Float32Array((await range(start + offsets[0], start + offsets[1])).buffer);
const { coordinates, explained } = (await loadEngine()).principalComponents({
  table: { rows, columns, values },
  count: 3,
});
const hundredths = Array.from(coordinates.values, (value) => 100 * value).filter(
  (_, at) => Math.floor(at / 3) % STEP === 0,
);

if (process.argv.includes("--check")) {
  const recorded = JSON.parse(await readFile(RECORDING, "utf8"));
  const gaps = [
    largestGap(hundredths, recorded.hundredths),
    largestGap(explained, recorded.explained),
  ];
  console.log(`Largest gaps: ${gaps[0]} hundredths, and ${gaps[1]} of the variance`);
  if (!(Number(gaps[0]) <= 0.51 && Number(gaps[1]) <= 1e-4)) {
    console.error("The engine no longer gives the recorded helix.");
    process.exitCode = 1;
  }
} else {
  const recording = {
    model: MODEL,
    step: STEP,
    explained: Array.from(explained, (share) => Number(share.toFixed(4))),
    hundredths: hundredths.map(Math.round),
  };
  await writeFile(RECORDING, `${JSON.stringify(recording)}\n`);
}
