import { ensureDependencies } from "./dependencies.mjs";
import { ensureToolchain } from "./toolchain.mjs";

/** Installs whatever a build needs and does not have yet. */
export async function setUp() {
  await ensureDependencies();
  return ensureToolchain();
}
