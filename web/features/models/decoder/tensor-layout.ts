import type { Placement } from "../../../engine/wasm/generated/native.js";
import type { DecoderSettings } from "./decoder-config.ts";

/** One tensor that a checkpoint must hold. */
export interface Expected {
  shape: number[];
  /** The engine takes its outputs in runs of this many, because they are stored in another order. */
  run?: number;
  /** Where its cell at this row and column goes. A vector is one row. */
  place(row: number, column: number): Placement;
}

interface Linear {
  part: string;
  inputs: number;
  outputs: number;
  hasBias: boolean;
  /** The column in the engine of each of its outputs. */
  columnOf?(output: number): number;
  run?: number;
}

/** Class names put one of these before a tensor's name, or none. */
export const PREFIX = /^(transformer|gpt_neox|model)\./;
/** Masks and frequencies that some checkpoints keep. */
export const NOT_WEIGHTS = /(\.(attn|attention)\.(masked_)?bias|\.inv_freq)$/;

const NAMES = {
  gpt2: { embedding: "wte", norm: "ln_f", head: "lm_head", block: "h", norms: ["ln_1", "ln_2"] },
  gpt_neox: {
    embedding: "embed_in",
    norm: "final_layer_norm",
    head: "embed_out",
    block: "layers",
    norms: ["input_layernorm", "post_attention_layernorm"],
  },
  llama: {
    embedding: "embed_tokens",
    norm: "norm",
    head: "lm_head",
    block: "layers",
    norms: ["input_layernorm", "post_attention_layernorm"],
  },
};

function linearsOf({
  type,
  request,
  hasAttentionBias,
  hasFeedForwardBias,
}: DecoderSettings): Record<string, Linear> {
  const { width, heads, keyValueHeads, headWidth, feedForward } = request;
  const [queries, keys] = [heads * headWidth, keyValueHeads * headWidth];
  const from = (first: number) => (output: number) => first + output;
  const inProj = { part: "inProj", inputs: width, outputs: 3 * width, hasBias: hasAttentionBias };
  const outProj = { part: "outProj", inputs: queries, outputs: width, hasBias: hasAttentionBias };
  const linear1 = {
    part: "linear1",
    inputs: width,
    outputs: feedForward,
    hasBias: hasFeedForwardBias,
  };
  const linear2 = {
    part: "linear2",
    inputs: feedForward,
    outputs: width,
    hasBias: hasFeedForwardBias,
  };
  if (type === "gpt2")
    return {
      "attn.c_attn": inProj,
      "attn.c_proj": outProj,
      "mlp.c_fc": linear1,
      "mlp.c_proj": linear2,
    };
  if (type === "gpt_neox") {
    // It stores each head's query, key and value together.
    const columnOf = (output: number) =>
      ((output / headWidth) % 3) * width + Math.floor(output / headWidth / 3) * headWidth;
    return {
      "attention.query_key_value": { ...inProj, columnOf, run: headWidth },
      "attention.dense": outProj,
      "mlp.dense_h_to_4h": linear1,
      "mlp.dense_4h_to_h": linear2,
    };
  }
  return {
    "self_attn.q_proj": { ...inProj, outputs: queries },
    "self_attn.k_proj": { ...inProj, outputs: keys, columnOf: from(queries) },
    "self_attn.v_proj": { ...inProj, outputs: keys, columnOf: from(queries + keys) },
    "self_attn.o_proj": outProj,
    "mlp.gate_proj": linear1,
    "mlp.up_proj": { ...linear1, columnOf: from(feedForward) },
    "mlp.down_proj": linear2,
  };
}

/** Every tensor that a model needs, by its name without a prefix. */
export function expectedTensors(settings: DecoderSettings): Map<string, Expected> {
  const { type, request } = settings;
  const { width, symbols, tableRows } = request;
  const names = NAMES[type];
  const all = new Map<string, Expected>();

  function add(name: string, layer: number, linear: Linear, isTransposed: boolean): void {
    const { part, inputs, outputs, hasBias, run, columnOf = (output: number) => output } = linear;
    const vector = (isBias: boolean): Expected => ({
      shape: [outputs],
      run,
      place: (_, output) => ({
        part,
        layer,
        isBias,
        isTransposed: false,
        row: 0,
        column: columnOf(output),
      }),
    });
    const matrix: Expected = {
      shape: isTransposed ? [outputs, inputs] : [inputs, outputs],
      run,
      place: (row) => ({
        part,
        layer,
        isBias: false,
        isTransposed,
        ...(isTransposed ? { row: 0, column: columnOf(row) } : { row, column: 0 }),
      }),
    };
    all.set(`${name}.weight`, part.startsWith("norm") ? vector(false) : matrix);
    if (hasBias) all.set(`${name}.bias`, vector(true));
  }
  const norm = (part: string) => ({ part, inputs: 1, outputs: width, hasBias: type !== "llama" });
  const vocabulary = (part: string) => ({ part, inputs: width, outputs: symbols, hasBias: false });

  add(names.embedding, 0, vocabulary("embedding"), true);
  if (tableRows > 0)
    add("wpe", 0, { part: "table", inputs: tableRows, outputs: width, hasBias: false }, false);
  for (let layer = 0; layer < request.layers; layer++) {
    const block = `${names.block}.${layer}`;
    for (const [at, name] of names.norms.entries())
      add(`${block}.${name}`, layer, norm(`norm${at + 1}`), false);
    // GPT-2 alone stores its matrices as (inputs, outputs).
    for (const [name, linear] of Object.entries(linearsOf(settings)))
      add(`${block}.${name}`, layer, linear, type !== "gpt2");
  }
  add(names.norm, 0, norm("norm"), false);
  if (!request.isTied) add(names.head, 0, vocabulary("head"), true);
  return all;
}
