import { compiledModule } from "../wasm/compile.ts";
import { createEngine, type Engine } from "./engine.ts";

export const loadEngine = async (): Promise<Engine> => createEngine(await compiledModule());
