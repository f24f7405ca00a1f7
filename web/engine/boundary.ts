import { EngineError } from "./errors.ts";
import type { MainModule } from "./generated/native.js";

/** Makes a call into WebAssembly, and throws the refusal that it left behind, if any. */
export type Call = <Result>(work: (native: MainModule) => Result) => Result;

export const boundary =
  (native: MainModule): Call =>
  (work) => {
    const result = work(native);
    if (!native.wasRefused()) return result;
    const { code, argument, min, max, whole, choices } = native.takeRefusal();
    const hasRange = whole || min !== max;
    throw new EngineError({
      code,
      argument: argument || undefined,
      range: hasRange ? { min, max, whole } : undefined,
      choices: choices.length > 0 ? choices : undefined,
    });
  };
