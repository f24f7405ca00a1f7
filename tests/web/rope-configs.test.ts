import { expect, test } from "vitest";
import { ropeModels } from "../../web/engine/rope-models.ts";
import { EngineError } from "../../web/library.ts";
import { dataFile, expectClose, libraryEngine, problemIn } from "./helpers.ts";

const { probes, types, others, unlisted, tolerance } = JSON.parse(dataFile("rope_configs.json"));

function expectSame(rope, { layers, skipped }, label) {
  const names = Object.keys(layers).sort();
  expect(Object.keys(rope.layerTypes ?? {}), label).toEqual(names.length > 1 ? names : []);
  for (const name of names) {
    const { inverseFrequencies, attentionFactor } = rope.layerTypes?.[name] ?? rope;
    const logarithms = inverseFrequencies.reduce((sum, each) => sum + Math.log(each || 1), 0);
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
  expect(answered).toContain(["esm", "phi3", "gemma4_text"].includes(type) ? "sized" : "linear");
});

test.each(others)("$config.model_type is read in its own spelling (%#)", ({ config, ...result }) =>
  expectSame(libraryEngine.ropeFromConfig(config), result),
);

test("every unlisted type of Transformers gets its numbers, with a caveat, or is refused", () => {
  const answered = unlisted.flatMap(({ config, forms }) =>
    Object.entries(forms).flatMap(([form, { changes, layers }]) => {
      const fields = Object.entries({ ...config, ...changes }).filter(([, value]) => value != null);
      try {
        const rope = libraryEngine.ropeFromConfig(Object.fromEntries(fields));
        const label = `${config.model_type}, ${form}`;
        // Its recurrent layers are not among what the script records.
        expectSame({ ...rope, layersWithoutRope: undefined }, { layers }, label);
        expect(rope.followsKeys, label).toBe(true);
        return form === "printed" ? config.model_type : [];
      } catch (error) {
        if (error instanceof EngineError) return [];
        throw error;
      }
    }),
  );
  expect(answered).toEqual(
    expect.arrayContaining([
      "qwen2_vl_text",
      "qwen3_vl_text",
      "qwen3_5_text",
      "gemma3n_text",
      "gemma4_unified_text",
    ]),
  );
  expect(answered.length).toBeGreaterThan(0.8 * unlisted.length);
});

test.each(Object.entries(JSON.parse(dataFile("configs/expected.json"))))(
  "%s gets Transformers' frequencies, as JSON and as print(model.config) shows it",
  (name, layers) => {
    const text = String(dataFile(`configs/${name}`));
    const rope = libraryEngine.ropeFromConfig(JSON.parse(text));
    for (const [type, wanted] of Object.entries(layers)) {
      const { inverseFrequencies, attentionFactor } = rope.layerTypes?.[type] ?? rope;
      expect(inverseFrequencies.length).toBe(wanted.inverseFrequencies.length);
      for (const [pair, value] of wanted.inverseFrequencies.entries())
        expect(Math.abs(inverseFrequencies[pair] - value)).toBeLessThanOrEqual(1e-5 * value);
      expect(attentionFactor).toBeCloseTo(wanted.attentionFactor, 6);
    }
    expect(rope.followsKeys).toBe(name === "gemma4.json" ? undefined : true);
    expect(libraryEngine.ropeFromConfig(`>>> print(model.config)\nSomeConfig ${text}\n`)).toEqual(
      rope,
    );
  },
);

const NOVEL = { model_type: "novel", head_dim: 8, rope_theta: 1e4 };

test("NaN is refused in a key about RoPE, and passed over elsewhere", () => {
  const read = (key) => libraryEngine.ropeFromConfig(`{"model_type": "phi3", "${key}": NaN}`);
  expect(read("dropout").inverseFrequencies).toHaveLength(48);
  expect(() => read("partial_rotary_factor")).toThrow(EngineError);
});

test("multimodal RoPE gives text the plain frequencies, and recurrent layers turn nothing", () => {
  const rope = libraryEngine.ropeFromConfig({
    ...NOVEL,
    rope_scaling: { type: "mrope", mrope_section: [2, 1, 1] },
    layer_types: ["linear_attention", "full_attention"],
  });
  expect(rope).toMatchObject({ isMultimodal: true, layersWithoutRope: [0] });
  expectClose(rope.inverseFrequencies, [1, 0.1, 0.01, 0.001], 1e-12);
});

test.each([
  [{ model_type: "constructor" }, "rope_theta: null"],
  [{ ...NOVEL, head_dim: null }, "hidden_size: null"],
  [{ ...NOVEL, compress_rope_theta: 16e4 }, "compress_rope_theta"],
  [{ ...NOVEL, swa_head_dim: 4 }, "swa_head_dim"],
  [{ ...NOVEL, position_embedding_type: "nope" }, "position_embedding_type"],
  [{ ...NOVEL, patch_size: 16 }, "patch_size"],
  [{ ...NOVEL, rotary_dim: 2, partial_rotary_factor: 0.5 }, "rotary_dim ≠ partial_rotary_factor"],
  [{ ...NOVEL, model_type: "qwen3_5_text" }, "partial_rotary_factor: null"],
  [{ model_type: "novel", text_config: { model_type: "llama" } }, "rope_theta: null"],
  [{ ...NOVEL, rope_theta: 5, text_config: NOVEL }, "rope_theta ≠ text_config.rope_theta"],
  [{ model_type: "llava", text_config: { hidden_size: 64 } }, "rope_theta: null"],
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
  { model_type: "kimi_linear", qk_rope_head_dim: 64, rope_theta: 1e4 },
  { model_type: "bert", position_embedding_type: "absolute" },
  { model_type: "clip", text_config: { hidden_size: 512 } },
  { model_type: "nemotron_h", head_dim: 128, rope_theta: 1e4 },
])("%j is known to have no RoPE", (config) => {
  expect(problemIn(() => libraryEngine.ropeFromConfig(config))).toMatchObject({
    code: "no_rope",
    found: config.model_type,
  });
});
