import { readFile, writeFile } from "node:fs/promises";
import { importSource } from "../build/bundle.mjs";
import { Failure } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";
import { realModel } from "./download.mjs";

const FOLDER = "web/features/models/surgery/recordings";

export const pageCode = async () =>
  /** @type {Record<string, any>} */ (await importSource("scripts/models/page-code.ts"));

/**
 * @param {unknown} value
 * @param {number} decimals
 */
const rounded = (value, decimals) =>
  JSON.parse(JSON.stringify(value), (_, each) =>
    typeof each === "number" ? Number(each.toFixed(decimals)) : each,
  );

/** Everything that `surgery` shows before a download, from the same code that answers it live. */
async function recordings() {
  const code = await pageCode();
  const { openModel, Surgeon, keyOf, operations, finish, sentenceStudies, lengthStudies } = code;
  const { ATTENTION_STEPS, MODELS, EXAMPLES, OPERANDS, OPENING } = code;
  const opening = sentenceStudies({ ...OPERANDS, ...OPENING }).map(keyOf);
  /** @param {number} weight */
  const digitOf = (weight) => Math.round(ATTENTION_STEPS * weight).toString(36);
  /** @type {Record<"findings" | "opening-attention" | "more-attention", Record<string, any>>} */
  const all = { findings: {}, "opening-attention": {}, "more-attention": {} };
  for (const name of MODELS) {
    const { files, bytes } = await realModel(name);
    const surgeon = new Surgeon(await openModel(files));
    const studies = [];
    for (const sentence of EXAMPLES)
      for (const operation of operations)
        studies.push(...sentenceStudies({ ...OPERANDS, sentence, operation }));
    studies.push(...lengthStudies("", surgeon.facts.hasRope));
    /** @type {Record<string, unknown>} */
    const findings = {};
    for (const [key, study] of new Map(studies.map((each) => [keyOf(each), each]))) {
      const { attention, habits, ...rest } = finish(surgeon.study(study));
      findings[key] = { ...rounded(rest, 3), habits: habits && rounded(habits, 2) };
      if (!attention) continue;
      const isOpening = name === OPENING.model && opening.includes(key);
      const file = all[isOpening ? "opening-attention" : "more-attention"];
      file[name] = { ...file[name], [key]: Array.from(attention, digitOf).join("") };
    }
    all.findings[name] = { ...surgeon.facts, bytes, findings };
  }
  return Object.entries(all).map(([name, content]) => ({
    path: fromRoot(`${FOLDER}/${name}.json`),
    text: `${JSON.stringify(content)}\n`,
  }));
}

export async function record() {
  for (const { path, text } of await recordings()) await writeFile(path, text);
}

/** One engine gives one result everywhere, so the text must be the same. */
export async function checkRecordings() {
  for (const { path, text } of await recordings())
    if (text !== (await readFile(path, "utf8")))
      throw new Failure(
        "The live engine differs from the recordings. If it should, run: npm run models -- record",
      );
  console.log("  The live engine gives the recorded numbers.");
}
