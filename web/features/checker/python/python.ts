// Real Python with NumPy, for code that nobody has vouched for.

import { EngineError } from "../../../engine/wasm/errors.ts";
import type { OnProgress } from "./download.ts";

export { PYTHON_BYTES } from "./pieces.ts";

/** An array of real numbers, in row-major order. `dtype` is NumPy's name, such as "int64". */
export interface NdArray {
  shape: number[];
  values: Float64Array;
  dtype: string;
}

export interface Program {
  code: string;
  /** Made in order, once the code has run. A whole number arrives as an int, another as a float. */
  calls: { name: string; args: (number | NdArray)[] }[];
}

export interface PythonError {
  kind:
    | "syntax"
    | "exception"
    /** The code imports PyTorch. */
    | "torch"
    /** The code defines no function of a call's name, which is the message. */
    | "missing"
    /** A function gave something other than an array of real numbers. The message is its type. */
    | "returned"
    | "timeout"
    | "memory"
    /** It printed or returned too much. */
    | "output"
    | "crash";
  /** Python's own words, in English. It may be empty. */
  message: string;
  /** In the code, from 1. */
  line?: number;
}

/** What was printed, and a result for each call or the first error. */
export type Outcome = { printed: string } & ({ results: NdArray[] } | { error: PythonError });

const interpreter = () =>
  import("./interpreter.ts").catch(() => {
    throw new EngineError({ code: "python_download" });
  });

/**
 * Resolves once Python can run. It rejects with an EngineError whose code is `python_absent`,
 * `python_download` or `python_blocked`, and may then be called again.
 */
export const loadPython = async (onProgress: OnProgress = () => {}): Promise<void> =>
  (await interpreter()).load(onProgress);

/** Runs one program at a time, and loads Python if need be. It rejects only as `loadPython` does. */
export const runPython = async (program: Program): Promise<Outcome> =>
  (await interpreter()).run(program);
