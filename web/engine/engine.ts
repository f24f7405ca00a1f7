import { boundary } from "../wasm/boundary.ts";
import type { MainModule } from "../wasm/generated/native.js";
import { analyses } from "./analyses.ts";
import { encodings } from "./encodings.ts";
import { experiments } from "./experiments.ts";
import { sentences } from "./sentences.ts";
import { skipGrams } from "./skip-grams.ts";
import { tools } from "./tools.ts";

export function createEngine(native: MainModule) {
  const call = boundary(native);
  return {
    ...encodings(call),
    ...sentences(call),
    ...experiments(call),
    ...analyses(call),
    ...skipGrams(call),
    ...tools(call),
  };
}

export type Engine = ReturnType<typeof createEngine>;
