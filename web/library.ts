export type { Engine } from "./engine/engine.ts";
export { EngineError } from "./engine/errors.ts";
export type { Experiment } from "./engine/experiments.ts";
export { limits } from "./engine/generated/catalog.ts";
export { loadEngine } from "./engine/load.ts";
export type * from "./engine/types.ts";
export { splitWords } from "./engine/words.ts";
