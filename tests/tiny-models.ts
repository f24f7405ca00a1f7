import { readFileSync } from "node:fs";

const fileOf = (type, name) =>
  readFileSync(new URL(`data/models/${type}/${name}`, import.meta.url));

/** One of the random checkpoints, with 50 symbols. */
export const tinyFiles = (type) => ({
  config: JSON.parse(fileOf(type, "config.json")),
  weights: fileOf(type, "model.safetensors"),
});

/** A byte-level tokenizer for them: one token for the space, and for each small letter. */
export const tinyTokenizer = (more = {}) => ({
  added_tokens: [{ id: 0, content: "<|end|>", special: true }],
  normalizer: null,
  pre_tokenizer: { type: "ByteLevel", add_prefix_space: false },
  post_processor: null,
  decoder: { type: "ByteLevel" },
  model: {
    type: "BPE",
    merges: [],
    vocab: {
      ...Object.fromEntries(
        [..."Ġabcdefghijklmnopqrstuvwxyz.,"].map((letter, at) => [letter, at + 1]),
      ),
      ...more,
    },
  },
});

/** The same safetensors file, under a changed header. */
export function withHeader(file, change) {
  const end = 8 + Number(file.readBigUInt64LE(0));
  const header = Buffer.from(JSON.stringify(change(JSON.parse(file.subarray(8, end)))));
  return Buffer.concat([
    Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer),
    header,
    file.subarray(end),
  ]);
}
