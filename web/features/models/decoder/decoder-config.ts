import { type RopeSettings, ropeSettings } from "../../../engine/rope-config.ts";
import { asName, asNumber } from "../../../engine/wasm/arguments.ts";
import { EngineError } from "../../../engine/wasm/errors.ts";
import type { DecoderRequest } from "../../../engine/wasm/generated/native.js";

type Config = Record<string, unknown>;

const modelTypes = ["gpt2", "gpt_neox", "llama"] as const;

export interface DecoderSettings {
  type: (typeof modelTypes)[number];
  request: DecoderRequest;
  /** The length that it was trained on. */
  context: number;
  hasAttentionBias: boolean;
  hasFeedForwardBias: boolean;
  rope?: RopeSettings;
}

/** Options that would change the arithmetic, each with the one value that is implemented. */
const IMPLEMENTED: Config = {
  add_cross_attention: false,
  scale_attn_by_inverse_layer_idx: false,
  scale_attn_weights: true,
  is_causal: true,
  rope_interleaved: false,
  quantization_config: null,
  auto_map: null,
  pruned_heads: {},
};

function unsupported(found: string): never {
  throw new EngineError({
    code: "unsupported_model",
    argument: "config",
    found: found.slice(0, 80),
  });
}

function gpt2(config: Config): Omit<DecoderSettings, "type"> {
  // Transformers also takes the usual names for these, and lets them win.
  const width = asNumber(config.hidden_size ?? config.n_embd ?? 768);
  const heads = asNumber(config.num_attention_heads ?? config.n_head ?? 12);
  const context = asNumber(config.max_position_embeddings ?? config.n_positions ?? 1024);
  return {
    context,
    hasAttentionBias: true,
    hasFeedForwardBias: true,
    request: {
      symbols: asNumber(config.vocab_size ?? 50257),
      width,
      layers: asNumber(config.num_hidden_layers ?? config.n_layer ?? 12),
      heads,
      keyValueHeads: heads,
      headWidth: width / heads,
      feedForward: asNumber(config.n_inner ?? 4 * width),
      tableRows: context,
      epsilon: asNumber(config.layer_norm_epsilon ?? 1e-5),
      activation: asName(config.activation_function ?? "gelu_new"),
      keepsMean: false,
      isGated: false,
      isParallel: false,
      isTied: config.tie_word_embeddings !== false,
    },
  };
}

/** GPT-NeoX and LLaMA spell their sizes alike. The fallbacks are those of Transformers. */
function rotary(config: Config, isLlama: boolean): Omit<DecoderSettings, "type"> {
  const [width, heads] = [asNumber(config.hidden_size), asNumber(config.num_attention_heads)];
  const headWidth = asNumber((isLlama ? config.head_dim : undefined) ?? width / heads);
  const context = asNumber(config.max_position_embeddings ?? 2048);
  return {
    context,
    hasAttentionBias: Boolean(config.attention_bias ?? !isLlama),
    hasFeedForwardBias: !isLlama || config.mlp_bias === true,
    rope: ropeSettings(config).kinds[0]?.[1],
    request: {
      symbols: asNumber(config.vocab_size),
      width,
      layers: asNumber(config.num_hidden_layers),
      heads,
      keyValueHeads: asNumber((isLlama ? config.num_key_value_heads : undefined) ?? heads),
      headWidth,
      feedForward: asNumber(config.intermediate_size),
      tableRows: 0,
      epsilon: asNumber(isLlama ? (config.rms_norm_eps ?? 1e-6) : (config.layer_norm_eps ?? 1e-5)),
      activation: asName(config.hidden_act ?? (isLlama ? "silu" : "gelu")),
      keepsMean: isLlama,
      isGated: isLlama,
      isParallel: !isLlama && config.use_parallel_residual !== false,
      isTied: config.tie_word_embeddings === true,
    },
  };
}

/** What the engine needs of a config.json. What it cannot run is refused by name. */
export function decoderSettings(given: unknown): DecoderSettings {
  if (typeof given !== "object" || given === null || Array.isArray(given))
    throw new EngineError({ code: "not_a_config", argument: "config" });
  const config = given as Config;
  const type = modelTypes.find((each) => each === config.model_type);
  if (!type) return unsupported(`model_type: ${config.model_type}`);
  for (const [key, value] of Object.entries(IMPLEMENTED)) {
    const written = JSON.stringify(config[key] ?? value);
    if (written !== JSON.stringify(value)) unsupported(`${key}: ${written}`);
  }
  return { type, ...(type === "gpt2" ? gpt2(config) : rotary(config, type === "llama")) };
}
