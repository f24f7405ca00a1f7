import type { Engine } from "../../../engine/engine.ts";
import { EngineError } from "../../../engine/wasm/errors.ts";
import { readText } from "../../../support/files/text.ts";
import { checkSettings } from "../decoder/check.ts";
import { decoderSettings } from "../decoder/decoder-config.ts";
import { download, sizeOf } from "../hub.ts";
import { type Blobs, MODEL_FILES } from "../model-cache.ts";
import type { Following } from "./model-session.ts";

const LONGEST_CONFIG = 1e6;

/** A browser may have renamed a download to "config (1).json". */
const NAMES = {
  "config.json": /^(?!.*(tokenizer|generation)).*config.*\.json$/i,
  "tokenizer.json": /^(?!.*config).*tokenizer.*\.json$/i,
  "model.safetensors": /\.safetensors$/i,
};

/** A parsed config.json, once it is known that the engine can run its model. */
export async function configIn(engine: Engine, file: Blob): Promise<unknown> {
  const text = readText(await file.slice(0, LONGEST_CONFIG).arrayBuffer()) ?? "";
  const config: unknown = await new Response(text).json().catch(() => undefined);
  checkSettings(engine.call, decoderSettings(config));
  return config;
}

async function checkedConfig(engine: Engine, folder: string, signal: AbortSignal): Promise<Blob> {
  const config = await download(`${folder}config.json`, 1, { signal });
  await configIn(engine, config);
  return config;
}

/** The size of a model's files, or 0 if the host does not tell. One that cannot run is refused here, before its weights are fetched. */
export async function lookUp(engine: Engine, folder: string, signal: AbortSignal): Promise<number> {
  const config = await checkedConfig(engine, folder, signal);
  const sizes = await Promise.all(
    MODEL_FILES.slice(1).map((file) => sizeOf(folder + file, signal)),
  );
  return sizes.includes(0) ? 0 : sizes.reduce((sum, size) => sum + size, config.size);
}

export const downloadModel = async (
  engine: Engine,
  folder: string,
  bytes: number,
  following: Following,
): Promise<Blobs> => ({
  "config.json": await checkedConfig(engine, folder, following.signal),
  "tokenizer.json": await download(`${folder}tokenizer.json`, bytes, following),
  "model.safetensors": await download(`${folder}model.safetensors`, bytes, following),
});

export function blobsAmong(files: File[]): Record<keyof Blobs, File> {
  const found = MODEL_FILES.map(
    (name) => [name, files.find((file) => NAMES[name].test(file.name))] as const,
  );
  const missing = found.flatMap(([name, file]) => (file ? [] : name));
  if (missing.length > 0)
    throw new EngineError({ code: "files_missing", found: missing.join(", ") });
  return Object.fromEntries(found) as Record<keyof Blobs, File>;
}

/** What a model from the reader's device is called: as its config says, or else by its type and file. */
export function localName(config: unknown, weights: File): string {
  const { _name_or_path: path, model_type: type } = Object(config);
  const stated = typeof path === "string" && path.match(/[^/\\]*[^/\\.\s][^/\\]*/g)?.at(-1);
  return (stated || `${type}: ${weights.name}`).slice(0, 80);
}
