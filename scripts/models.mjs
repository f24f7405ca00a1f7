import { pathToFileURL } from "node:url";
import { buildAll } from "./build/all.mjs";
import { checkRealModels } from "./models/check.mjs";
import { checkRecordings, record } from "./models/record.mjs";
import { recordTables } from "./models/tables.mjs";
import { Failure, main, run, step } from "./support/commands.mjs";
import { fromRoot } from "./support/paths.mjs";

await main(async () => {
  const [action = "check"] = process.argv.slice(2);
  if (action !== "check" && action !== "record") throw new Failure("Choose from: check, record.");
  await buildAll("page");
  const helix = (/** @type {string[]} */ ...args) =>
    run(process.execPath, ["scripts/models/helix.mjs", ...args]);
  if (action === "record")
    return step("Recording the real models", () =>
      record()
        .then(recordTables)
        .then(() => helix()),
    );
  const library = await import(pathToFileURL(fromRoot("dist/lib/posenc.js")).href);
  await step("Three real models, against Transformers", () => checkRealModels(library));
  await step("The recordings, against the live engine", checkRecordings);
  await step("GPT-2's helix, likewise", () => helix("--check"));
});
