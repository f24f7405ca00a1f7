import { mkdir } from "node:fs/promises";
import { buildPreset } from "./build/cmake.mjs";
import { ensureNativeToolchain } from "./setup/toolchain.mjs";
import { Failure, main, run, step } from "./support/commands.mjs";
import { fromRoot } from "./support/paths.mjs";

const FUZZER = fromRoot("build/fuzz/tests/fuzz/engine_fuzzer");
const FLAGS = ["-max_total_time=20", "-timeout=60", "-max_len=400", "-print_final_stats=1"];

await main(async () => {
  const toolchain = await ensureNativeToolchain();
  await step("Compiling the fuzzer", () => buildPreset("fuzz", toolchain));
  const entries = (await run(FUZZER, [], { env: toolchain.env, quiet: true })).trim().split("\n");
  const [only, ...given] = process.argv.slice(2);
  if (only && !entries.includes(only)) throw new Failure(`Choose from: ${entries.join(", ")}.`);

  const failed = [];
  for (const entry of only ? [only] : entries) {
    const corpus = `build/fuzz-corpus/${entry}`;
    await mkdir(fromRoot(corpus), { recursive: true });
    // Later flags win, and a file among the arguments is run once instead of the search.
    const inputs = given.every((argument) => argument.startsWith("-")) ? [corpus] : [];
    const args = [
      ...FLAGS,
      "-verbosity=0",
      "-print_funcs=0",
      `-artifact_prefix=build/${entry}-`,
      ...given,
      ...inputs,
    ];
    const env = { ...toolchain.env, POSENC_ENTRY: entry };
    try {
      await step(`Fuzzing: ${entry}`, () => run(FUZZER, args, { env }));
    } catch {
      failed.push(entry);
    }
  }
  if (failed.length > 0) throw new Failure(`Faults were found in: ${failed.join(", ")}.`);
});
