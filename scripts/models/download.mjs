import { createWriteStream, openAsBlob } from "node:fs";
import { mkdir, readFile, rename, stat } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Failure, step } from "../support/commands.mjs";
import { cacheFolder } from "../support/paths.mjs";

const FILES = ["config.json", "tokenizer.json", "model.safetensors"];

/**
 * A real model's files, fetched into the cache folder on first use.
 * @param {string} name
 */
export async function realModel(name) {
  const folder = join(cacheFolder(), "models", name);
  await mkdir(folder, { recursive: true });
  let bytes = 0;
  for (const file of FILES) {
    const path = join(folder, file);
    await stat(path).catch(() =>
      step(`Downloading ${name}/${file}`, async () => {
        const response = await fetch(`https://huggingface.co/${name}/resolve/main/${file}`);
        if (!response.ok || !response.body)
          throw new Failure(`${response.url}: ${response.status}`);
        await pipeline(response.body, createWriteStream(`${path}.part`));
        await rename(`${path}.part`, path);
      }),
    );
    bytes += (await stat(path)).size;
  }
  const parsed = async (/** @type {string} */ file) =>
    JSON.parse(await readFile(join(folder, file), "utf8"));
  const files = {
    config: await parsed("config.json"),
    tokenizer: await parsed("tokenizer.json"),
    weights: await openAsBlob(join(folder, "model.safetensors")),
  };
  return { folder, bytes, files };
}
