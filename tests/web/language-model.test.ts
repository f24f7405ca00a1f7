import { describe, expect, test, vi } from "vitest";
import { departuresFrom } from "../../scripts/models/reference.mjs";
import { localeFor } from "../../web/content/locale.ts";
import { openModel } from "../../web/features/models/decoder/load.ts";
import { attentionOf } from "../../web/features/models/decoder/studies.ts";
import { Surgeon } from "../../web/features/models/decoder/surgeon.ts";
import { wordsVerdict } from "../../web/features/models/surgery/words.ts";
import { loadModel } from "../../web/library.ts";
import { finish } from "../../web/support/pieces.ts";
import { tinyFiles, tinyTokenizer, withHeader } from "../tiny-models.ts";
import { dataFile, expectClose, problemIn } from "./helpers.ts";

const expectedOf = (type) => JSON.parse(dataFile(`models/${type}/expected.json`));
const refusal = (files) =>
  loadModel(files).then(
    () => undefined,
    (error) => error,
  );

describe.each(["gpt2", "gpt_neox", "llama"])("%s", (type) => {
  test("losses, logits and attention match Transformers, for every case", async () => {
    const model = await loadModel(tinyFiles(type));
    const { cases, tolerance } = expectedOf(type);
    expect(cases.length).toBeGreaterThanOrEqual(4);
    for (const example of cases) {
      for (const [name, gap] of Object.entries(departuresFrom(example, model)))
        expect(gap, name).toBeLessThan(tolerance);
    }
  });

  test("a Blob, and names with no prefix, load the same model", async () => {
    const files = tinyFiles(type);
    const bare = withHeader(files.weights, (header) =>
      Object.fromEntries(
        Object.entries(header).map(([name, entry]) => [
          name.replace(/^(transformer|gpt_neox|model)\./, ""),
          entry,
        ]),
      ),
    );
    const [{ run, losses }] = expectedOf(type).cases;
    expectClose(
      (await loadModel({ ...files, weights: new Blob([bare]) })).run(run).losses,
      losses,
      1e-3,
    );
  });
});

test("a text's first losses do not depend on what follows, across the chunks that it is read in", async () => {
  const model = await loadModel(tinyFiles("llama"));
  const tokens = Array.from({ length: 300 }, (_, at) => (at * at) % 50);
  const { losses } = model.run({ tokens });
  for (const count of [128, 129, 257]) {
    const { losses: first, logits } = model.run({ tokens: tokens.slice(0, count) });
    expectClose(first, losses.subarray(0, count - 1), 1e-4);
    // The next loss follows from these logits by its definition.
    const sum = logits.reduce((total, logit) => total + Math.exp(logit), 0);
    expect(Math.log(sum) - logits[tokens[count]]).toBeCloseTo(losses[count - 1], 3);
  }
  // With equal positions and one layer, order is lost: the last token must see every chunk alike.
  const files = tinyFiles("llama");
  const shallow = await loadModel({
    config: { ...files.config, num_hidden_layers: 1 },
    weights: withHeader(files.weights, (header) =>
      Object.fromEntries(Object.entries(header).filter(([name]) => !name.includes(".1."))),
    ),
  });
  const logitsOf = (some) =>
    shallow.run({ tokens: [...some, 7], positions: Array(301).fill(0) }).logits;
  expectClose(logitsOf(tokens), logitsOf(tokens.toSorted()), 1e-3);
});

test.each([
  ["gpt_neox", { tie_word_embeddings: true }],
  ["gpt_neox", { rope_scaling: {} }],
  ["gpt2", { n_head: 2, num_attention_heads: 4 }],
])("%s is the same model with %j", async (type, changes) => {
  const files = tinyFiles(type);
  const [{ run, losses }] = expectedOf(type).cases;
  expectClose(
    (await loadModel({ ...files, config: { ...files.config, ...changes } })).run(run).losses,
    losses,
    1e-3,
  );
});

test("the published spelling of RoPE reads as the new one", async () => {
  const files = tinyFiles("gpt_neox");
  const config = {
    ...files.config,
    rope_parameters: undefined,
    rope_scaling: { type: "linear", factor: 4 },
    rotary_pct: 0.5,
    rotary_emb_base: 10000,
  };
  const { run, losses } = expectedOf("gpt_neox").cases.find(
    (each) => each.run.ropeScaling?.type === "linear",
  );
  expectClose(
    (await loadModel({ ...files, config })).run({ tokens: run.tokens }).losses,
    losses,
    1e-3,
  );
});

test.each([
  ["gpt2", { model_type: "bert" }, "unsupported_model", "bert"],
  [
    "gpt2",
    { scale_attn_by_inverse_layer_idx: true },
    "unsupported_model",
    "scale_attn_by_inverse_layer_idx",
  ],
  ["gpt2", { add_cross_attention: true }, "unsupported_model", "add_cross_attention"],
  ["gpt2", { activation_function: "mish" }, "unsupported_model", "mish"],
  ["gpt2", { n_head: 5 }, "unsupported_model", "head_dim"],
  ["gpt2", { is_causal: false }, "unsupported_model", "is_causal"],
  ["gpt_neox", { rope_parameters: null, rope_theta: 500 }, "unsupported_rope", "rope_theta"],
  ["gpt2", { n_layer: 3 }, "tensor_missing", "h.2.ln_1.weight"],
  ["gpt2", { n_layer: 1 }, "tensor_unused", "h.1."],
  ["gpt2", { n_inner: 41 }, "tensor_misshapen", "32 × 40 ≠ 32 × 41"],
  ["gpt2", { n_embd: 4096, n_inner: null, n_layer: 32 }, "model_too_large", "400"],
  ["gpt_neox", { attention_bias: false }, "tensor_unused", "bias"],
  ["llama", { quantization_config: { bits: 4 } }, "unsupported_model", "quantization_config"],
  ["llama", { partial_rotary_factor: 0.5 }, "unsupported_rope", "partial_rotary_factor"],
  ["llama", { rope_parameters: { rope_type: "spiral" } }, "unsupported_rope", "spiral"],
  ["llama", { tie_word_embeddings: false }, "tensor_missing", "lm_head"],
])("%s with %j is refused by name", async (type, changes, code, name) => {
  const files = tinyFiles(type);
  const error = await refusal({ ...files, config: { ...files.config, ...changes } });
  expect([error.code, error.message]).toEqual([code, expect.stringContaining(name)]);
});

test("a file that is cut, of integers or with a NaN is refused", async () => {
  const files = tinyFiles("gpt2");
  const codeFor = async (weights) => (await refusal({ ...files, weights })).code;
  for (const length of [3, 100, files.weights.length - 1])
    expect(await codeFor(files.weights.subarray(0, length))).toBe("cut_file");
  const integers = withHeader(files.weights, (header) => ({
    ...header,
    "transformer.wte.weight": { ...header["transformer.wte.weight"], dtype: "I32" },
  }));
  expect(await codeFor(integers)).toBe("not_floats");
  expect(await codeFor(Buffer.from(files.weights).fill(255, files.weights.length - 4))).toBe(
    "not_finite",
  );
  expect(await codeFor("weights")).toBe("wrong_type");
});

test("a device with too little memory gets that as the cause", async () => {
  const files = tinyFiles("llama");
  const model = await loadModel(files);
  const grow = vi.spyOn(WebAssembly.Memory.prototype, "grow").mockImplementation(() => {
    throw new RangeError("no memory");
  });
  expect(
    problemIn(() => model.run({ tokens: Array(8192).fill(1), positions: Array(8192).fill(0) }))
      .code,
  ).toBe("out_of_memory");
  grow.mockRestore();
  expect(model.run({ tokens: [1, 2] }).losses).toHaveLength(1);
});

test("a tokenizer encodes with nothing added, and one of another model is refused", async () => {
  const files = tinyFiles("gpt2");
  expect((await loadModel({ ...files, tokenizer: tinyTokenizer() })).encode("ab c")).toEqual([
    2, 3, 1, 4,
  ]);
  const codeFor = async (tokenizer, config = {}) =>
    (await refusal({ ...files, config: { ...files.config, ...config }, tokenizer })).code;
  expect(await codeFor(tinyTokenizer({ z: 50 }))).toBe("tokenizer_mismatch");
  expect(await codeFor(tinyTokenizer(), { eos_token_id: 7 })).toBe("tokenizer_mismatch");
  expect(await codeFor({ model: {} })).toBe("bad_tokenizer");
});

test("a run that cannot be done is refused, and the model goes on", async () => {
  const [table, rotary] = [await loadModel(tinyFiles("gpt2")), await loadModel(tinyFiles("llama"))];
  const refused = (model, options) => problemIn(() => model.run({ tokens: [1, 2], ...options }));
  expect(refused(table, { positions: [0, 40] })).toMatchObject({
    code: "past_the_table",
    range: { max: 39 },
  });
  expect(refused(table, { ropeScaling: { type: "linear", factor: 2 } }).code).toBe("needs_rope");
  expect(refused(rotary, { ropeScaling: { type: "ntk", factor: 2 } }).code).toBe("unknown_choice");
  expect(refused(rotary, { ropeScaling: { type: "yarn", factor: 0 } }).argument).toBe(
    "ropeScaling.factor",
  );
  expect(refused(rotary, { tokens: Array(8193).fill(0) }).code).toBe("too_many_tokens");
  for (const tokens of [[], [50], [0.5]])
    expect(refused(rotary, { tokens }).argument).toBe("tokens");
  for (const positions of [[0], [0, -1], [0, Number.NaN]])
    expect(refused(rotary, { positions }).argument).toBe("positions");
  expect(rotary.run({ tokens: [3] })).toMatchObject({
    losses: { length: 0 },
    logits: { length: 50 },
  });
  rotary.dispose();
  expect(refused(rotary, {}).code).toBe("disposed");
});

test("a study reports what its own maps and losses say", async () => {
  const surgeon = new Surgeon(
    await openModel({ ...tinyFiles("gpt_neox"), tokenizer: tinyTokenizer() }),
  );
  const study = (more) => finish(surgeon.study({ sentence: "a bad cab", ...more }));
  const [before, shifted, moved] = [
    study(),
    study({ operation: "shift", amount: 500 }),
    study({ operation: "move", token: 2, amount: 7 }),
  ];
  expect(before.tokens.join("")).toBe("a bad cab");
  expect(moved.positions).toEqual([0, 1, 7, 3, 4, 5, 6, 7, 8]);
  expectClose(shifted.losses, before.losses, 1e-3);
  expect(Math.log(before.perplexity)).toBeCloseTo(before.losses.reduce((a, b) => a + b) / 8, 4);
  const model = await loadModel({ ...tinyFiles("gpt_neox"), tokenizer: tinyTokenizer() });
  const tokens = model.encode("a bad cab");
  for (const [layer, heads] of moved.habits.previous.entries()) {
    for (const [head, share] of heads.entries()) {
      const { values } = model.attention({ tokens, positions: moved.positions, layer, head });
      const rows = attentionOf(moved, { layer, head });
      expect(rows).toEqual(tokens.map((_, at) => [...values.subarray(9 * at, 10 * at + 1)]));
      expect(share).toBeCloseTo(rows.slice(2).reduce((sum, row) => sum + row.at(-2), 0) / 7, 5);
    }
  }

  const last = study({ operation: "move", token: 8, amount: 40 });
  expect(last.guesses).not.toEqual(before.guesses);
  const verdict = (after) => wordsVerdict(localeFor("en"), before, after, "move", true);
  expect(verdict(last)).toMatch(/^No loss moved: the last token's position matters only/);
  expect(verdict(study({ operation: "move", token: 8, amount: 8 }))).toMatch(/nothing has changed/);
});

test("a LLaMA-style tokenizer keeps its spaces, and a study begins with its opening token", async () => {
  const special = (id) => ({ SpecialToken: { id, type_id: 0 } });
  const tokenizer = {
    added_tokens: ["<unk>", "<s>", "</s>"].map((content, id) => ({ id, content, special: true })),
    normalizer: {
      type: "Sequence",
      normalizers: [
        { type: "Prepend", prepend: "▁" },
        { type: "Replace", pattern: { String: " " }, content: "▁" },
      ],
    },
    pre_tokenizer: null,
    post_processor: {
      type: "TemplateProcessing",
      single: [special("<s>"), { Sequence: { id: "A", type_id: 0 } }, special("</s>")],
    },
    decoder: {
      type: "Sequence",
      decoders: [
        { type: "Replace", pattern: { String: "▁" }, content: " " },
        { type: "ByteFallback" },
        { type: "Fuse" },
        { type: "Strip", content: " ", start: 1, stop: 0 },
      ],
    },
    model: {
      type: "BPE",
      merges: ["▁ a", "▁ b"],
      vocab: { "<unk>": 0, "<s>": 1, "</s>": 2, "▁": 3, a: 4, b: 5, "▁a": 6, "▁b": 7 },
    },
  };
  const files = { ...tinyFiles("llama"), tokenizer };
  const found = finish(new Surgeon(await openModel(files)).study({ sentence: "ab ba" }));
  expect(found.tokens).toEqual(["<s>", " a", "b", " b", "a"]);
  const model = await loadModel(files);
  expect(model.encode("ab ba")).toEqual([6, 5, 7, 4]);
  expect(found.losses).toEqual([...model.run({ tokens: [1, 6, 5, 7, 4] }).losses]);
});
