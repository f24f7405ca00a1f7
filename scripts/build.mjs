import { buildAll } from "./build/all.mjs";
import { packageEngine } from "./build/engine.mjs";
import { buildSite } from "./build/site.mjs";
import { ensureDependencies } from "./setup/dependencies.mjs";
import { main } from "./support/commands.mjs";

await main(async () => {
  if (!process.argv.includes("--own-toolchain")) return buildAll();
  // The caller has built the `wasm` preset with their own emsdk.
  await ensureDependencies();
  await packageEngine();
  return buildSite();
});
