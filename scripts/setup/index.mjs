import { ensureDependencies } from "./dependencies.mjs";
import { requireEmscriptenPlatform, requireRecentNode } from "./platform.mjs";
import { ensureSystemLibraries } from "./system-libraries.mjs";
import { ensurePageToolchain } from "./toolchain.mjs";

/**
 * Installs whatever a build needs and does not have yet.
 * @param {import("./dependencies.mjs").Purpose} purpose
 */
export async function setUp(purpose) {
  requireRecentNode();
  requireEmscriptenPlatform();
  const [toolchain] = await Promise.all([ensurePageToolchain(), ensureDependencies(purpose)]);
  await ensureSystemLibraries(toolchain);
  return toolchain;
}
