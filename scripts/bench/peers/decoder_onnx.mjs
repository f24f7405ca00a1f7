// An exported model on ONNX Runtime Web's WebAssembly backend, with one thread.
import { readFile } from "node:fs/promises";
import * as ort from "onnxruntime-web";

ort.env.wasm.numThreads = 1;

export async function open(path) {
  const session = await ort.InferenceSession.create(await readFile(path), {
    executionProviders: ["wasm"],
    graphOptimizationLevel: "all",
  });
  return async (tokens) => {
    const input = new ort.Tensor("int64", BigInt64Array.from(tokens, BigInt), [1, tokens.length]);
    return (await session.run({ tokens: input })).logits.data;
  };
}
