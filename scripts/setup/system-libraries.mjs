import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { run, step } from "../support/commands.mjs";
import { withLock } from "../support/lock.mjs";
import { fromRoot } from "../support/paths.mjs";
import { onceFor } from "../support/stamp.mjs";
import { emscriptenFolder } from "./toolchain.mjs";

const SCRIPT = fromRoot("scripts/setup/system-libraries.py");

/** @param {import("./toolchain.mjs").Toolchain} toolchain */
export async function ensureSystemLibraries({ prefix, env }) {
  const options = { env: { ...env, PYTHONPATH: emscriptenFolder(prefix) }, quiet: true };
  const recipe = await readFile(SCRIPT);
  await withLock(`${prefix}.lock`, () =>
    onceFor(join(prefix, ".system-libraries"), recipe, () =>
      step("Compiling Emscripten's C++ library (once)", () => run("python", [SCRIPT], options)),
    ),
  );
}
