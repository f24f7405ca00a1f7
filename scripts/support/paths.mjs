import { readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string[]} parts */
export const fromRoot = (...parts) => join(root, ...parts);

/** Shared by every checkout, so that the toolchain and its system libraries are made once. */
export function cacheFolder() {
  if (process.env.POSENC_CACHE) return process.env.POSENC_CACHE;
  const platformDefault = process.platform === "darwin" ? "Library/Caches" : ".cache";
  return join(process.env.XDG_CACHE_HOME || join(homedir(), platformDefault), "posenc");
}

/**
 * Everything below a folder of the project, as paths from the project's root.
 * @param {string} folder
 */
export async function filesUnder(folder) {
  const entries = await readdir(fromRoot(folder), { recursive: true });
  return entries.map((entry) => join(folder, entry)).sort();
}
