import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { relative } from "node:path";
import { buildPreset } from "../build/cmake.mjs";
import { Failure, run } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";
import { onceFor } from "../support/stamp.mjs";
import { cppFiles } from "./cpp-files.mjs";
import { textWithIncludes } from "./includes.mjs";

/** @typedef {import("../setup/toolchain.mjs").Toolchain} Toolchain */

/**
 * The native build's command for each file, with the precompiled headers that they read made.
 * @param {Toolchain} native
 */
async function nativeCommands(native) {
  await buildPreset("tidy", native, ["build.ninja"]);
  /** @type {{ file: string, command: string, output: string }[]} */
  const units = JSON.parse(await readFile(fromRoot("build/tidy/compile_commands.json"), "utf8"));
  const headers = units
    .filter(({ output }) => output.endsWith(".pch"))
    .map(({ output }) => relative(fromRoot("build/tidy"), output));
  await buildPreset("tidy", native, headers);
  return new Map(units.map(({ file, command }) => [file, command]));
}

/**
 * Checks each source file, unless it passed with the same headers, flags and rules.
 * @param {Toolchain} native
 * @param {Toolchain} page
 */
export async function tidy(native, page) {
  const { env, prefix } = native;
  const rules = await readFile(fromRoot(".clang-tidy"), "utf8");
  const commands = await nativeCommands(native);
  const emscripten = await run("em++", ["--cflags", "-fwasm-exceptions"], {
    env: page.env,
    quiet: true,
  });
  const plain = ["--", "-std=c++20", `-I${fromRoot("core")}`, `-isystem${prefix}/include/eigen3`];

  /** @param {string} file */
  function flagsFor(file) {
    // em++ rewrites its flags before Clang sees them.
    if (file.startsWith("core/bindings/")) return [...plain, ...emscripten.trim().split(/\s+/)];
    if (!commands.has(fromRoot(file))) return plain;
    // The compiler finds the environment's headers unasked, so its command does not name them.
    return ["-p", "build/tidy", `--extra-arg=-idirafter${prefix}/include`];
  }

  const files = (await cppFiles()).filter((file) => file.endsWith(".cpp"));
  /** @type {string[]} */
  const reports = [];
  const work = async () => {
    for (let file = files.pop(); file; file = files.pop()) {
      const path = fromRoot(file);
      const args = ["--quiet", path, ...flagsFor(file)];
      const state = [rules, args, commands.get(path), textWithIncludes(path, fromRoot("core"))];
      await onceFor(fromRoot("build/tidy/passed", file), JSON.stringify(state), () =>
        run("clang-tidy", args, { env, quiet: true }),
      ).catch((error) => reports.push(error.message));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (reports.length > 0) throw new Failure(reports.join("\n"));
}
