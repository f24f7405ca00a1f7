import { cppFiles } from "./lint/cpp-files.mjs";
import { setUp } from "./setup/index.mjs";
import { main, run, runPackage } from "./support/commands.mjs";

await main(async () => {
  const { env } = await setUp();
  await run("clang-format", ["-i", ...(await cppFiles())], { env });
  await runPackage("biome", ["check", "--write"]);
});
