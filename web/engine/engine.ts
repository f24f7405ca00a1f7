import { analyses } from "./analyses.ts";
import { diagnosis } from "./diagnosis.ts";
import { encodings } from "./encodings.ts";
import { figures } from "./figures.ts";
import { programOf } from "./formula/compile.ts";
import { sentences } from "./sentences.ts";
import type { Trainer } from "./trainer.ts";
import type { ExperimentOptions } from "./types.ts";
import { type Call, instantiate } from "./wasm/boundary.ts";
import glue from "./wasm/generated/main.js";

export const instantiateMain = (module: WebAssembly.Module): Promise<Call> =>
  instantiate(glue, module);

/** A trainer's functions, and those of a new instance of the main module. */
export async function createEngine(trainer: Trainer, mainModule: WebAssembly.Module) {
  const call = await instantiateMain(mainModule);
  return {
    ...trainer,
    // The parser of formulas is here, so that the first figure need not download it.
    experiment: (options: ExperimentOptions) => trainer.experiment(options, programOf(options)),
    experimentBytes: (options: ExperimentOptions) =>
      trainer.experimentBytes(options, programOf(options)),
    ...encodings(call),
    ...analyses(call),
    ...sentences(call),
    ...figures(call),
    ...diagnosis(call),
    /** For the wrappers that only some features download: rope.ts and the language model. */
    call,
  };
}

/** All that the page may ask. Programs get the functions that web/library.ts lists. */
export type Engine = Awaited<ReturnType<typeof createEngine>>;
