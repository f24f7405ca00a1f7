import { analyses } from "./analyses.ts";
import { clocks } from "./clocks.ts";
import { encodings } from "./encodings.ts";
import { experiments } from "./experiments.ts";
import { further } from "./further.ts";
import { largeTables } from "./large-tables.ts";
import { sentences } from "./sentences.ts";
import { skipGrams } from "./skip-grams.ts";
import { tools } from "./tools.ts";
import { boundary } from "./wasm/boundary.ts";
import { instantiate } from "./wasm/instantiate.ts";
import { whoModels } from "./who-models.ts";

/** A new engine, with memory of its own. */
export async function createEngine(module: WebAssembly.Module) {
  const call = boundary(await instantiate(module));
  return {
    ...encodings(call),
    ...sentences(call),
    ...experiments(call),
    ...analyses(call),
    ...skipGrams(call),
    ...tools(call),
    /** For the page alone. The library leaves these out, so they may change. */
    internals: {
      call,
      ...largeTables(call),
      ...whoModels(call),
      ...clocks(call),
      ...further(call),
    },
  };
}

export type Engine = Awaited<ReturnType<typeof createEngine>>;
