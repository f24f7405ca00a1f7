import { ensureDependencies } from "../setup/dependencies.mjs";
import { setUp } from "../setup/index.mjs";
import { buildEngine, packageEngine } from "./engine.mjs";
import { buildSite, checkTypes } from "./site.mjs";

/** With `--own-toolchain`, the caller has built the `wasm` preset with their own emsdk. */
export async function ensureEngine() {
  if (!process.argv.includes("--own-toolchain")) return buildEngine(await setUp("page"));
  await ensureDependencies("page");
  await packageEngine();
}

/** @param {import("../setup/dependencies.mjs").Purpose} [purpose] */
export async function buildAll(purpose = "page") {
  const toolchain = await setUp(purpose);
  await buildEngine(toolchain);
  await checkTypes();
  await buildSite();
  return toolchain;
}
