import { inflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { createEngine } from "../../web/engine/engine.ts";
import { createTrainer } from "../../web/engine/trainer.ts";
import mainBinary from "../../web/engine/wasm/generated/main-binary.ts";
import trainingBinary from "../../web/engine/wasm/generated/training-binary.ts";

const [MULTIPLY, ADD] = ["fde601", "fde401"].map((f32x4) => Buffer.from(f32x4, "hex"));

/** A faulty module adds wherever it should multiply four floats at once. */
function moduleOf(text, isFaulty) {
  const bytes = inflateRawSync(Buffer.from(text, "base64"));
  while (isFaulty && bytes.includes(MULTIPLY)) ADD.copy(bytes, bytes.indexOf(MULTIPLY));
  return WebAssembly.compile(bytes);
}

test("either module is refused at start if its SIMD gives a wrong product", async () => {
  const refusal = { code: "wasm_miscalculates" };
  await expect(createTrainer(await moduleOf(trainingBinary, true))).rejects.toMatchObject(refusal);
  const trainer = await createTrainer(await moduleOf(trainingBinary, false));
  await expect(createEngine(trainer, await moduleOf(mainBinary, true))).rejects.toMatchObject(
    refusal,
  );
  await expect(createEngine(trainer, await moduleOf(mainBinary, false))).resolves.toBeDefined();
});
