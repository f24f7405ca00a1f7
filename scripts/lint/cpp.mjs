import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { dirname, relative, resolve } from "node:path";
import { buildPreset } from "../build/cmake.mjs";
import { CLANG_FORMAT, ensureNativeToolchain } from "../setup/toolchain.mjs";
import { Failure, run } from "../support/commands.mjs";
import { filesUnder, fromRoot } from "../support/paths.mjs";
import { onceFor } from "../support/stamp.mjs";

/** @typedef {import("../setup/toolchain.mjs").Toolchain} Toolchain */

async function cppFiles() {
  const folders = ["core", "tests/core", "tests/fuzz", "scripts/bench"];
  const files = (await Promise.all(folders.map(filesUnder))).flat();
  return files.filter((file) => /\.[ch]pp$/.test(file));
}

/** @param {string[]} flags */
export async function clangFormat(...flags) {
  const { env } = await ensureNativeToolchain();
  await run(CLANG_FORMAT, [...flags, ...(await cppFiles())], { env });
}

/**
 * The text of a C++ file and of every header that it includes in quotes, however indirectly.
 * @param {string} file
 * @param {string} includeFolder Searched after the including file's own folder.
 * @param {Set<string>} [seen]
 * @returns {string}
 */
export function textWithIncludes(file, includeFolder, seen = new Set()) {
  if (seen.has(file)) return "";
  seen.add(file);
  const text = readFileSync(file, "utf8");
  const headers = [...text.matchAll(/^\s*#\s*include\s*"(.+?)"/gm)].flatMap(
    ([, name = ""]) =>
      [dirname(file), includeFolder].map((folder) => resolve(folder, name)).find(existsSync) ?? [],
  );
  const included = headers.map((header) => textWithIncludes(header, includeFolder, seen));
  return [file, text, ...included].join("\0");
}

/**
 * Returns the compile command of each file, and builds the precompiled headers that they name.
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
