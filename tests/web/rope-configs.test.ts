import { expect, test } from "vitest";
import { ropeModels } from "../../web/engine/rope-models.ts";
import { EngineError } from "../../web/library.ts";
import { dataFile, libraryEngine, problemIn } from "./helpers.ts";

const { probes, types, others, tolerance } = JSON.parse(dataFile("rope_configs.json"));

function expectSame(rope, { layers, skipped }, label) {
  const names = Object.keys(layers).sort();
  expect(Object.keys(rope.layerTypes ?? {}), label).toEqual(names.length > 1 ? names : []);
  for (const name of names) {
    const { inverseFrequencies, attentionFactor } = rope.layerTypes?.[name] ?? rope;
    const logarithms = inverseFrequencies.reduce((sum, each) => sum + Math.log(each), 0);
    for (const [at, value] of [inverseFrequencies.length, logarithms, attentionFactor].entries())
      expect(Math.abs(value - layers[name][at]), `${label} ${name} ${at}`).toBeLessThan(tolerance);
  }
  expect(rope.layersWithoutRope, label).toEqual(skipped);
}

test("every known type has been compared with Transformers", () => {
  // InternLM2 is in rope_scaling.json.
  expect([...ropeModels.keys()].sort()).toEqual([...Object.keys(types), "internlm2"].sort());
});

test.each(Object.keys(types))("%s gets Transformers' numbers, or is refused", (type) => {
  const { own, results } = types[type];
  const answered = Object.keys(results).filter((probe) => {
    try {
      expectSame(libraryEngine.ropeFromConfig({ ...own, ...probes[probe] }), results[probe], probe);
      return true;
    } catch (error) {
      if (error instanceof EngineError && error.code !== "no_rope") return false;
      throw error;
    }
  });
  expect(answered).toContain(["esm", "phi3"].includes(type) ? "sized" : "linear");
});

test.each(others)("$config.model_type is read in its own spelling (%#)", ({ config, ...result }) =>
  expectSame(libraryEngine.ropeFromConfig(config), result),
);

test.each([
  [{ model_type: "novel", head_dim: 8, rope_theta: 100 }, "model_type: novel"],
  [{ model_type: "constructor" }, "model_type: constructor"],
  [{ model_type: "deepseek_v4", head_dim: 512, rope_theta: 1e4 }, "model_type: deepseek_v4"],
  [{ model_type: "novel", text_config: { model_type: "llama" } }, "model_type: novel"],
  [{ model_type: "llava", text_config: { hidden_size: 64 } }, "model_type: llava_text"],
  [{ hidden_size: 64, num_attention_heads: 2 }, "model_type"],
  [{ model_type: "hunyuan_v1_dense", rope_scaling: { type: "dynamic", alpha: 1e3 } }, "alpha"],
  [{ model_type: "qwen2", rope_scaling: { mrope_section: [2, 3, 3] } }, "mrope_section"],
  [{ model_type: "llama", use_rope: false }, "use_rope"],
  [{ model_type: "llama", rope_scaling: "linear" }, "rope_scaling"],
  [{ model_type: "mixtral" }, "hidden_size: null"],
  [{ head_dim: 8, rope_theta: 100, rope_local_base_freq: 10 }, "rope_local_base_freq"],
  [{ model_type: "gemma3_text", rope_parameters: { rope_theta: 100 } }, "rope_theta"],
  [{ model_type: "xlm-roberta", position_embedding_type: "rotary" }, "position_embedding_type"],
  [{ model_type: "gpt2", rotary_emb_fraction: 0.5 }, "rotary_emb_fraction"],
  [{ model_type: "bert", auto_map: { AutoModel: "own.Model" } }, "auto_map"],
])("%j is not supported, for its %s", (config, found) => {
  expect(problemIn(() => libraryEngine.ropeFromConfig(config))).toMatchObject({
    code: "unsupported_rope",
    found,
  });
});

test.each([
  { model_type: "falcon", alibi: true },
  { model_type: "esm" },
  { model_type: "bert", position_embedding_type: "absolute" },
  { model_type: "clip", text_config: { hidden_size: 512 } },
  { model_type: "nemotron_h", head_dim: 128, rope_theta: 1e4 },
])("%j is known to have no RoPE", (config) => {
  expect(problemIn(() => libraryEngine.ropeFromConfig(config))).toMatchObject({
    code: "no_rope",
    found: config.model_type,
  });
});
