import { existsSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Failure, step } from "../support/commands.mjs";
import { sha256 } from "../support/stamp.mjs";
import { condaPlatform } from "./platform.mjs";

const RELEASE = "https://github.com/mamba-org/micromamba-releases/releases/download/2.3.3-0";
const TIMEOUT_MILLISECONDS = 300_000;

/** @param {string} url */
async function download(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

/** @param {string} release */
async function downloadVerified(release) {
  const url = `${release}/micromamba-${condaPlatform()}`;
  const [published] = (await download(`${url}.sha256`)).toString().trim().split(/\s+/);
  const program = await download(url);
  if (sha256(program) !== published?.toLowerCase()) {
    throw new Error(`${url} does not match its published SHA-256`);
  }
  return program;
}

/**
 * The path of a micromamba in the cache folder, fetched from its makers' release if need be.
 * @param {string} cache
 */
export async function fetchMicromamba(cache, release = RELEASE) {
  const path = join(cache, "micromamba");
  if (existsSync(path)) return path;
  try {
    const program = await step("Downloading micromamba", () => downloadVerified(release));
    await mkdir(cache, { recursive: true });
    await writeFile(`${path}.part`, program, { mode: 0o755 });
    await rename(`${path}.part`, path);
    return path;
  } catch (error) {
    throw new Failure(
      `Could not download micromamba: ${/** @type {Error} */ (error).message}.\n` +
        "Install micromamba, mamba or conda, put it on PATH, and run this command again:\n" +
        "  https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html",
    );
  }
}
