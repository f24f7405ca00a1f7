import { readFile, writeFile } from "node:fs/promises";
import { importSource } from "../build/bundle.mjs";
import { Failure } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";
import { realModel } from "./download.mjs";

const FILE = fromRoot("web/features/models/surgery/recordings.json");

/** @param {string} path */
const exportsOf = async (path) => /** @type {Record<string, any>} */ (await importSource(path));

/**
 * Attention is only ever a colour, so it keeps twenty shades.
 * @param {string} key
 * @param {unknown} value
 */
function rounding(key, value) {
  if (key === "weights")
    return /** @type {number[]} */ (value).map((weight) => Math.round(20 * weight) / 20);
  return typeof value === "number" ? Number(value.toFixed(3)) : value;
}

/** Everything that `surgery` shows before a download, from the same code that answers it live. */
async function recordings() {
  const { openModel } = await exportsOf("web/features/models/decoder/load.ts");
  const { Surgeon } = await exportsOf("web/features/models/decoder/surgeon.ts");
  const { keyOf, operations } = await exportsOf("web/features/models/decoder/studies.ts");
  const { finish } = await exportsOf("web/support/pieces.ts");
  const { MODELS, EXAMPLES, OPERANDS } = await exportsOf("web/features/models/surgery/settings.ts");
  const { sentenceStudies, lengthStudies } = await exportsOf(
    "web/features/models/surgery/wanted.ts",
  );
  /** @type {Record<string, unknown>} */
  const all = {};
  for (const name of MODELS) {
    const { files, bytes } = await realModel(name);
    const surgeon = new Surgeon(await openModel(files));
    const studies = [];
    for (const sentence of EXAMPLES)
      for (const operation of operations)
        studies.push(...sentenceStudies({ ...OPERANDS, sentence, operation }));
    studies.push(...lengthStudies("", surgeon.facts.hasRope));
    const findings = Object.fromEntries(
      studies.map((study) => [keyOf(study), finish(surgeon.study(study))]),
    );
    all[name] = { ...surgeon.facts, bytes, findings };
  }
  return `${JSON.stringify(all, rounding)}\n`;
}

export const record = async () => writeFile(FILE, await recordings());

/** One engine gives one result everywhere, so the text must be the same. */
export async function checkRecordings() {
  if ((await recordings()) !== (await readFile(FILE, "utf8")))
    throw new Failure(
      "The live engine differs from the recordings. If it should, run: npm run models -- record",
    );
  console.log("  The live engine gives the recorded numbers.");
}
