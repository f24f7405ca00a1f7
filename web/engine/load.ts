import { createEngine, type Engine } from "./engine.ts";
import { compiledModule } from "./wasm/compile.ts";

export const loadEngine = async (): Promise<Engine> => createEngine(await compiledModule());
