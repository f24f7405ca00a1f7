import { readFile, stat } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { Failure, run } from "../support/commands.mjs";
import { fromRoot } from "../support/paths.mjs";
import { onceFor } from "../support/stamp.mjs";

/** @typedef {{ file: string, output: string }} CompileCommand */

/** `npm test` builds neither of these, so they are checked again whenever the core changes. */
const UNBUILT = ["tests/fuzz/engine_fuzzer.cpp", "scripts/bench/product.cpp"].map((file) =>
  fromRoot(file),
);

/** @param {string} preset */
async function compileCommands(preset) {
  const text = await readFile(fromRoot("build", preset, "compile_commands.json"), "utf8");
  return /** @type {CompileCommand[]} */ (JSON.parse(text));
}

/**
 * Both builds must be current. An object file is rebuilt whenever its source or a header changes,
 * so its time tells when a file needs checking again.
 * @param {import("../setup/toolchain.mjs").Toolchain} toolchain
 */
export async function tidy({ env, prefix }) {
  const rules = await readFile(fromRoot(".clang-tidy"), "utf8");
  const emscriptenFlags = (await run("em++", ["--cflags"], { env, quiet: true }))
    .trim()
    .split(/\s+/);
  const bindings = (await compileCommands("wasm")).filter(({ file }) =>
    file.includes("/core/bindings/"),
  );
  // GCC finds the environment's headers unasked, and em++ rewrites its flags before Clang sees them.
  const nativeFlags = ["-p", "build/native", `--extra-arg=-idirafter${prefix}/include`];
  const includes = [`-I${fromRoot("core")}`, `-isystem${prefix}/include/eigen3`];
  const wasmFlags = ["--", ...emscriptenFlags, "-std=c++20", "-fwasm-exceptions", ...includes];
  const jobs = [
    ...(await compileCommands("native")).map((unit) => ({ ...unit, flags: nativeFlags })),
    ...bindings.map((unit) => ({ ...unit, flags: wasmFlags })),
    ...UNBUILT.map((file) => ({
      file,
      output: fromRoot("build/native/libposenc_core.a"),
      flags: ["--", "-std=c++20", ...includes],
    })),
  ];
  /** @type {string[]} */
  const reports = [];
  const work = async () => {
    for (let job = jobs.pop(); job; job = jobs.pop()) {
      const { file, output, flags } = job;
      const args = ["--quiet", file, ...flags];
      const state = rules + (await stat(output)).mtimeMs + (await readFile(file, "utf8"));
      await onceFor(`${output}.${basename(file)}.tidy`, state, () =>
        run("clang-tidy", args, { env, quiet: true }),
      ).catch((error) => reports.push(error.message));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (reports.length > 0) throw new Failure(reports.join("\n"));
}
