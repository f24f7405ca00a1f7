import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { run, step } from "../support/commands.mjs";
import { cacheFolder } from "../support/paths.mjs";
import { onceFor } from "../support/stamp.mjs";

/**
 * A folder in the cache with a rival's npm packages, which the project itself never needs.
 * @param {string} name
 * @param {string[]} packages
 */
export async function ensurePeerPackages(name, packages) {
  const folder = join(cacheFolder(), name);
  await mkdir(folder, { recursive: true });
  await onceFor(join(folder, ".complete"), packages.join(), () =>
    step(`Installing ${packages[0]}, for the benchmark`, () =>
      run("npm", ["install", "--prefix", folder, "--ignore-scripts", ...packages], { quiet: true }),
    ),
  );
  return folder;
}
