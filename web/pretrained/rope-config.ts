import { asNumber } from "../wasm/arguments.ts";
import { EngineError } from "../wasm/errors.ts";
import { defaults } from "../wasm/generated/catalog.ts";

type Fields = Record<string, unknown>;

const ROPE_KEYS = [
  "rope_scaling",
  "rope_parameters",
  "rope_theta",
  "rotary_emb_base",
  "rotary_pct",
  "partial_rotary_factor",
];
/** Their first configs predate every one of those keys. */
const ROPE_MODELS = ["llama", "mistral", "gpt_neox"];
/** Signs of a RoPE that is not one list of frequencies, or is spelled in another way. */
const UNSUPPORTED_KEYS = [
  "mrope_section",
  "rope_local_base_freq",
  "full_attention",
  "sliding_attention",
  "rotary_dim",
  "rope_ratio",
];

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const optional = (value: unknown) =>
  value === undefined || value === null ? undefined : asNumber(value);

/** Reads a Hugging Face config.json, in its old and new spellings. */
export function ropeSettings(given: unknown) {
  if (!isFields(given)) throw new EngineError({ code: "not_a_config", argument: "config" });
  const config = isFields(given.text_config) ? given.text_config : given;
  const rope = [config.rope_scaling, config.rope_parameters].find(isFields) ?? {};
  const found = UNSUPPORTED_KEYS.find((key) => (rope[key] ?? config[key]) != null);
  if (found) throw new EngineError({ code: "unsupported_rope", argument: "config", found });
  const hasRope =
    ROPE_KEYS.some((key) => key in config) || ROPE_MODELS.includes(String(config.model_type));
  if (!hasRope || config.alibi === true)
    throw new EngineError({ code: "no_rope", argument: "config" });
  const head =
    config.qk_rope_head_dim ??
    config.head_dim ??
    Math.floor(asNumber(config.hidden_size) / asNumber(config.num_attention_heads));
  const share =
    rope.partial_rotary_factor ?? config.partial_rotary_factor ?? config.rotary_pct ?? 1;
  const maxPositions = asNumber(config.max_position_embeddings);
  const type = String(rope.rope_type ?? rope.type ?? "default");
  return {
    lists: { short: rope.short_factor ?? [], long: rope.long_factor ?? [] },
    request: {
      // Phi-3's first configs call LongRoPE "su".
      type: type === "su" ? "longrope" : type,
      base: asNumber(
        rope.rope_theta ??
          config.rope_theta ??
          config.rotary_emb_base ??
          defaults.table.encoding.base,
      ),
      rotaryDimensions: Math.floor(asNumber(head) * asNumber(share)),
      maxPositions,
      originalPositions: asNumber(
        config.original_max_position_embeddings ??
          rope.original_max_position_embeddings ??
          maxPositions,
      ),
      factor: optional(rope.factor),
      attentionFactor: optional(rope.attention_factor),
      betaFast: asNumber(rope.beta_fast || defaults.rope.betaFast),
      betaSlow: asNumber(rope.beta_slow || defaults.rope.betaSlow),
      mscale: optional(rope.mscale) ?? 0,
      mscaleAllDim: optional(rope.mscale_all_dim) ?? 0,
      truncate: rope.truncate !== false,
      lowFrequencyFactor: asNumber(rope.low_freq_factor),
      highFrequencyFactor: asNumber(rope.high_freq_factor),
    },
  };
}
