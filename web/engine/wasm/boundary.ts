import { EngineError } from "./errors.ts";
import type { MainModule } from "./generated/native.js";
import type { ProblemCode } from "./problem-codes.ts";

/** Makes a call into WebAssembly, and throws the problem that it left behind, if any. */
export type Call = <Result>(work: (native: MainModule) => Result) => Result;

export const boundary =
  (native: MainModule): Call =>
  (work) => {
    const result = work(native);
    if (!native.hasProblem()) return result;
    const { code, argument, min, max, whole, choices, cell } = native.takeProblem();
    const [position, column = 0] = cell;
    const hasRange = whole || min !== max;
    throw new EngineError({
      code: code as ProblemCode,
      argument: argument || undefined,
      range: hasRange ? { min, max, whole } : undefined,
      choices: choices.length > 0 ? choices : undefined,
      cell: position === undefined ? undefined : { position, column },
    });
  };

/** Holds an object that lives in WebAssembly memory, and refuses its use once it is freed. */
export function owning<Handle extends { delete(): void }>(call: Call, made: Handle | null) {
  let handle = made;
  return {
    use: <Result>(work: (handle: Handle) => Result): Result =>
      call(() => {
        if (!handle) throw new EngineError({ code: "disposed" });
        return work(handle);
      }),
    dispose(): void {
      handle?.delete();
      handle = null;
    },
  };
}
