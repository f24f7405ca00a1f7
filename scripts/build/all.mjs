import { setUp } from "../setup/index.mjs";
import { buildEngine } from "./engine.mjs";
import { buildSite } from "./site.mjs";

export async function buildAll() {
  const toolchain = await setUp();
  await buildEngine(toolchain);
  await buildSite();
  return toolchain;
}
