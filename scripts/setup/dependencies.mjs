import { readFile } from "node:fs/promises";
import { run, step } from "../support/commands.mjs";
import { fromRoot, root } from "../support/paths.mjs";
import { isDone, onceFor } from "../support/stamp.mjs";
import { requireRecentNode } from "./platform.mjs";

/** @typedef {"page" | "tests"} Purpose The tests add the packages of the tests/ workspace. */

/**
 * Scripts that need an npm package import it only after this has run.
 * @param {Purpose} purpose
 */
export async function ensureDependencies(purpose) {
  requireRecentNode();
  const lock = await readFile(fromRoot("package-lock.json"));
  // When npm itself runs this, its own flags arrive in the environment, and must be overruled.
  const flags = [
    "--prefix",
    root,
    "--no-global",
    "--no-dry-run",
    "--include=dev",
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
  ];
  const stamp = (/** @type {Purpose} */ name) => fromRoot(`node_modules/.complete-${name}`);
  if (await isDone(stamp("tests"), lock)) return;
  if (purpose === "page") flags.push("--workspaces=false");
  await onceFor(stamp(purpose), lock, () =>
    step(`Installing npm packages for the ${purpose}`, () =>
      run("npm", ["ci", ...flags], { quiet: true }),
    ),
  );
}
