import { readFile } from "node:fs/promises";
import { Failure } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";
import { realModel } from "./download.mjs";
import { departuresFrom, largestGap } from "./reference.mjs";

/**
 * Holds the real models to what Transformers computes: tokens, losses, logits and attention.
 * @param {typeof import("../../web/library.ts")} library
 */
export async function checkRealModels({ loadModel }) {
  const { models, tolerance } = JSON.parse(
    await readFile(fromRoot("tests/data/models/real.json"), "utf8"),
  );
  for (const [name, { text, cases }] of Object.entries(models)) {
    const model = await loadModel((await realModel(name)).files);
    if (largestGap(model.encode(text), cases[0].run.tokens) !== 0)
      throw new Failure(`${name}: the tokens differ.`);
    /** @type {import("./reference.mjs").Case[]} */
    const examples = cases;
    const worst = Math.max(
      ...examples.flatMap((example) => Object.values(departuresFrom(example, model))),
    );
    model.dispose();
    console.log(
      `  ${name}: ${cases.length} cases, off by at most ${worst.toPrecision(2)} (allowed: ${tolerance})`,
    );
    if (!(worst <= tolerance)) throw new Failure(`${name} does not match Transformers.`);
  }
}
