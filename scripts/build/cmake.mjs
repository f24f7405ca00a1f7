import { readFile, rm } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { run } from "../support/commands.mjs";
import { fromRoot, root } from "../support/paths.mjs";
import { onceFor } from "../support/stamp.mjs";

/**
 * Builds one preset, from a clean folder if the toolchain or the presets changed.
 * @param {"wasm" | "native" | "tidy" | "fuzz"} preset
 * @param {import("../setup/toolchain.mjs").Toolchain} toolchain
 * @param {string[]} [targets]
 */
export async function buildPreset(preset, { prefix, env }, targets = ["all"]) {
  const folder = fromRoot("build", preset);
  const presets = await readFile(fromRoot("CMakePresets.json"), "utf8");
  const options = { env, quiet: true };
  await onceFor(`${folder}/.configured`, root + prefix + presets, async () => {
    await rm(folder, { recursive: true, force: true });
    const args = ["--preset", preset];
    await (preset === "wasm"
      ? run("emcmake", ["cmake", ...args], options)
      : run("cmake", args, options));
  });
  const jobs = String(availableParallelism());
  await run("cmake", ["--build", folder, "--parallel", jobs, "--target", ...targets], options);
}
