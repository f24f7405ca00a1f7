import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Failure, run, step } from "../support/commands.mjs";
import { cacheFolder } from "../support/paths.mjs";
import { ensurePageToolchain } from "./toolchain.mjs";

const [VERSION, PYTHON, PLATFORM] = ["2.6.0", "314", "pyemscripten_2026_0_wasm32"];
const SHA256 = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc";
const WHEEL = `numpy-${VERSION}-cp${PYTHON}-cp${PYTHON}-${PLATFORM}.whl`;

/**
 * pip knows the user's index and certificates. Every emsdk needs a Python, so there is one.
 * @param {string} folder
 */
async function download(folder) {
  const { env } = process.argv.includes("--own-toolchain") ? process : await ensurePageToolchain();
  const requirements = join(folder, "requirements.txt");
  await writeFile(requirements, `numpy==${VERSION} --hash=sha256:${SHA256}\n`);
  const target = ["--platform", PLATFORM, "--python-version", PYTHON, "--only-binary=:all:"];
  const what = ["--no-deps", "--require-hashes", "--requirement", requirements, "--dest", folder];
  await run("python3", ["-m", "pip", "download", ...target, ...what], { env, quiet: true });
}

/** NumPy's own wheel for Pyodide, from the cache folder, where it is put if need be. */
export async function ensureNumpyWheel() {
  const path = join(cacheFolder(), WHEEL);
  if (!existsSync(path)) {
    await mkdir(cacheFolder(), { recursive: true });
    const folder = await mkdtemp(`${path}.part-`);
    try {
      await step("Downloading NumPy for the workbench (once)", () => download(folder));
      await rename(join(folder, WHEEL), path);
    } catch (error) {
      throw new Failure(
        `${/** @type {Error} */ (error).message}\npip could not fetch NumPy. Try again, or put the file at ${path}`,
      );
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
  return readFile(path);
}
