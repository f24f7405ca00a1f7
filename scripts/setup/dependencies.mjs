import { readFile } from "node:fs/promises";
import { Failure, run, step } from "../support/commands.mjs";
import { fromRoot, root } from "../support/paths.mjs";
import { onceFor } from "../support/stamp.mjs";

function requireRecentNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  throw new Failure(`posenc needs Node 20.19 or later; this is ${process.versions.node}.`);
}

/** Scripts that need an npm package import it only after this has run. */
export async function ensureDependencies() {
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
  await onceFor(fromRoot("node_modules/.complete"), lock, () =>
    step("Installing npm packages", () => run("npm", ["ci", ...flags], { quiet: true })),
  );
}
