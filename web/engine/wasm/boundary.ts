import type { Pieces } from "../../support/pieces.ts";
import { EngineError } from "./errors.ts";
import type { MainModule as AllBindings } from "./generated/native.js";
import type { ProblemCode } from "./problem-codes.ts";

// The typings cover both modules. core/bindings/CMakeLists.txt says which holds what.
type InBoth = "hasProblem" | "takeProblem" | "passesSelfCheck";
type InTraining = "experiment" | "experimentBytes" | "ropeReach" | "skipGram" | "spread";
export type TrainingBindings = Pick<AllBindings, InBoth | InTraining>;
export type MainBindings = Omit<AllBindings, InTraining>;

/** Makes a call into WebAssembly, and throws the problem that it left behind, if any. */
export type Call<Bindings = MainBindings> = <Result>(work: (native: Bindings) => Result) => Result;

/** A new instance of a module, with memory of its own. `glue` is Emscripten's script for it. */
export async function instantiate<Bindings extends Pick<AllBindings, InBoth>>(
  glue: (options: object) => Promise<Bindings>,
  module: WebAssembly.Module,
): Promise<Call<Bindings>> {
  const native = await new Promise<Bindings>((resolve, reject) => {
    const instantiateWasm = (
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ) => {
      WebAssembly.instantiate(module, imports).then(receive).catch(reject);
      return {};
    };
    glue({ instantiateWasm }).then(resolve, reject);
  });
  if (!native.passesSelfCheck()) throw new EngineError({ code: "wasm_miscalculates" });
  return (work) => {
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
}

/** Holds an object that lives in WebAssembly memory, and refuses its use once it is freed. */
export function owning<Handle extends { delete(): void }>(
  call: Call<unknown>,
  made: Handle | null,
) {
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

/** A native object that does long work: `step` returns the share done, and 1 once there is a result. */
interface SteppedWork<Result> {
  step(): number;
  result(): Result;
  delete(): void;
}

/** Runs such an object a step at a time, and frees it even if the caller gives up. */
export function* inPieces<Result>(
  call: Call,
  start: (native: MainBindings) => SteppedWork<Result> | null,
): Pieces<Result> {
  const { use, dispose } = owning(call, call(start));
  const step = () => use((work) => work.step());
  try {
    for (let share = 0; share < 1; share = step()) yield share;
    return use((work) => work.result());
  } finally {
    dispose();
  }
}
