import { decodeBase64 } from "../support/base64.ts";
import { EngineError } from "../wasm/errors.ts";
import { deflatedBase64 } from "../wasm/generated/binary.ts";
import createNative from "../wasm/generated/native.js";
import { createEngine, type Engine } from "./engine.ts";

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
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

/** A new engine, with memory of its own. The binary is inside this module: nothing is fetched. */
export async function loadEngine(): Promise<Engine> {
  compiled ??= compile();
  const module = await compiled;
  return new Promise((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ) => {
      WebAssembly.instantiate(module, imports).then(receive).catch(reject);
      return {};
    };
    createNative({ instantiateWasm }).then((native) => resolve(createEngine(native)), reject);
  });
}
