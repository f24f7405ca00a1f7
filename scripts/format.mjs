import { clangFormat } from "./lint/cpp.mjs";
import { ensureDependencies } from "./setup/dependencies.mjs";
import { main, runPackage } from "./support/commands.mjs";

await main(async () => {
  await ensureDependencies("tests");
  await clangFormat("-i");
  await runPackage("biome", ["check", "--write"]);
});
