import { rm } from "node:fs/promises";
import { join } from "node:path";
import { findProgram, run, step } from "../support/commands.mjs";
import { withLock } from "../support/lock.mjs";
import { cacheFolder } from "../support/paths.mjs";
import { onceFor, sha256 } from "../support/stamp.mjs";
import { fetchMicromamba } from "./micromamba.mjs";

/** @typedef {{ cache?: string, searchPath?: string, release?: string }} Where */

/**
 * The folder of a conda-forge environment with these packages, made if need be.
 * @param {string} name
 * @param {string[]} packages
 * @param {string} description
 * @param {Where} [where]
 */
export async function ensureEnvironment(
  name,
  packages,
  description,
  { cache = cacheFolder(), searchPath, release } = {},
) {
  const pins = packages.join(" ");
  const prefix = join(cache, `${name}-${sha256(pins).slice(0, 8)}`);
  async function create() {
    const installer =
      findProgram(["micromamba", "mamba", "conda"], searchPath) ??
      (await fetchMicromamba(cache, release));
    await rm(prefix, { recursive: true, force: true });
    const channel = ["--override-channels", "--channel", "conda-forge"];
    await step(`Installing ${description}, in ${prefix}`, () =>
      run(installer, ["create", "--yes", "--prefix", prefix, ...channel, ...packages], {
        env: { MAMBA_ROOT_PREFIX: join(cache, "mamba"), ...process.env },
        quiet: true,
      }),
    );
  }

  await withLock(`${prefix}.lock`, () => onceFor(join(prefix, ".complete"), pins, create));
  return prefix;
}
