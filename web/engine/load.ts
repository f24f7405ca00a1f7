// The engine is two WebAssembly modules. The training module is all that the first figure and the
// lesson's workers run, so it comes with the page. The main module is imported when it is needed.

import { decodeBase64 } from "../support/base64.ts";
import type { Engine } from "./engine.ts";
import { createTrainer, type Trainer } from "./trainer.ts";
import { EngineError } from "./wasm/errors.ts";
import trainingBinary from "./wasm/generated/training-binary.ts";

async function compile(deflatedBase64: string): Promise<WebAssembly.Module> {
  if (typeof DecompressionStream === "undefined")
    throw new EngineError({ code: "wasm_unsupported" });
  const deflated = new Response(decodeBase64(deflatedBase64)).body;
  const inflated = deflated?.pipeThrough(new DecompressionStream("deflate-raw"));
  const binary = await new Response(inflated).arrayBuffer();
  try {
    return await WebAssembly.compile(binary);
  } catch {
    // A valid module that will not compile was stopped by the page's Content-Security-Policy.
    const blocked = typeof WebAssembly === "object" && WebAssembly.validate(binary);
    throw new EngineError({ code: blocked ? "wasm_blocked" : "wasm_unsupported" });
  }
}

/** Keeps the result for later calls. After a failure, the next call tries again. */
function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => {
    made ??= make().catch((error) => {
      made = undefined;
      throw error;
    });
    return made;
  };
}

/** Downloads the main module and its wrappers, if this script does not hold them. */
export const importEngine = () =>
  Promise.all([import("./engine.ts"), import("./wasm/generated/main-binary.ts")]);

const importOrRefuse = () =>
  importEngine().catch(() => Promise.reject(new EngineError({ code: "part_missing" })));

// Each module is compiled once, for the page and for all its workers.
export const trainingModule = once(() => compile(trainingBinary));
export const mainModule = once(async () => {
  const [, binary] = await importOrRefuse();
  return compile(binary.default);
});

const loadTrainer = async (): Promise<Trainer> => createTrainer(await trainingModule());

async function engineAround(trainer: Promise<Trainer>): Promise<Engine> {
  const [[{ createEngine }], ...modules] = await Promise.all([
    importOrRefuse(),
    trainer,
    mainModule(),
  ]);
  return createEngine(...modules);
}

/** A new engine, with memory of its own. */
export const loadEngine = (): Promise<Engine> => engineAround(loadTrainer());

// All of a page's figures use these two.
export const sharedTrainer = once(loadTrainer);
export const sharedEngine = once(() => engineAround(sharedTrainer()));
