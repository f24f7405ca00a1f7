import { cppFiles } from "./lint/cpp-files.mjs";
import { ensureDependencies } from "./setup/dependencies.mjs";
import { CLANG_FORMAT, ensureNativeToolchain } from "./setup/toolchain.mjs";
import { main, run, runPackage } from "./support/commands.mjs";

await main(async () => {
  await ensureDependencies("tests");
  const { env } = await ensureNativeToolchain();
  await run(CLANG_FORMAT, ["-i", ...(await cppFiles())], { env });
  await runPackage("biome", ["check", "--write"]);
});
