import type { Problem } from "../../engine/wasm/errors.ts";

// Each model has a cache of its own, named after its folder. A host may forbid caches altogether.

const PREFIX = "posenc-model-v1 ";

export const MODEL_FILES = ["config.json", "tokenizer.json", "model.safetensors"] as const;

export type Blobs = Record<(typeof MODEL_FILES)[number], Blob>;

async function attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

/** The folders of the models that this browser keeps. */
export async function cachedFolders(): Promise<string[]> {
  const names = (await attempt(() => caches.keys())) ?? [];
  return names.flatMap((name) => (name.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));
}

/** All of a model's files, or nothing. */
export const readCached = (folder: string): Promise<Blobs | undefined> =>
  attempt(async () => {
    const blobs = MODEL_FILES.map(async (file) => {
      const response = await caches.match(folder + file, { cacheName: PREFIX + folder });
      return [file, await (response as Response).blob()];
    });
    return Object.fromEntries(await Promise.all(blobs));
  });

export const removeCached = (folder: string): Promise<unknown> =>
  attempt(() => caches.delete(PREFIX + folder));

/** Only for files that have been loaded, and so are known to be whole. Returns why they were not kept. */
export async function keep(folder: string, blobs: Blobs): Promise<Problem | undefined> {
  try {
    const cache = await caches.open(PREFIX + folder);
    for (const file of MODEL_FILES) await cache.put(folder + file, new Response(blobs[file]));
    return undefined;
  } catch (error) {
    await removeCached(folder);
    return { code: Object(error).name === "QuotaExceededError" ? "cache_full" : "cache_blocked" };
  }
}
