import { decodeBase64 } from "../../support/base64.ts";
import { EngineError } from "./errors.ts";
import { deflatedBase64 } from "./generated/binary.ts";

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

/** Compiled once, for the page's engine and for every worker's. Nothing is fetched. */
export function compiledModule(): Promise<WebAssembly.Module> {
  compiled ??= compile();
  return compiled;
}
