import { modelsWithoutRope, type RopeModel, ropeModels, wrappers } from "./rope-models.ts";
import { asNumber } from "./wasm/arguments.ts";
import { EngineError } from "./wasm/errors.ts";
import { defaults, limits } from "./wasm/generated/catalog.ts";

type Fields = Record<string, unknown>;

/** A key like these that the model's type does not account for could change the frequencies. */
const ABOUT_ROPE = /(^|_)(m?rope|rotary|theta|ntk|yarn|alibi)|^position_emb|^per_layer_config/i;
/** Read for every type, or without effect on the frequencies. */
const COMMON_KEY = /^(rope_(scaling|parameters|theta|interleaved?)|partial_rotary_factor)$/;
const PARAMETER =
  /^((rope_)?type|rope_theta|((partial_rotary|attention|short|long|(low|high)_freq)_)?factor|(original_)?max_position_embeddings|beta_(fast|slow)|mscale(_all_dim)?|truncate|finetuned|llama_4_scaling_beta)$/;
/** The least gap that the engine takes between Llama 3's two factors. */
const HAIR = 1e-9;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const optional = (value: unknown) => (value == null ? undefined : asNumber(value));

function unsupported(found: string): never {
  throw new EngineError({
    code: "unsupported_rope",
    argument: "config",
    found: found.slice(0, 80),
  });
}

function noRope(found?: string): never {
  throw new EngineError({ code: "no_rope", argument: "config", found });
}

/** An empty object counts as none, as in Transformers. */
function objectAt(fields: Fields, key: string): Fields | undefined {
  const value = fields[key] ?? {};
  if (!isFields(value)) return unsupported(key);
  return Object.keys(value).length > 0 ? value : undefined;
}

/** With no `model_type`, a config is read as LLaMA's, in any of the common spellings. */
function untyped(config: Fields): RopeModel {
  if (config.alibi === true || Object.keys(config).length === 0) noRope();
  if (!Object.keys(config).some((key) => /^(rope|rotary|partial_rotary)_/.test(key)))
    unsupported("model_type");
  const spelling = Object.entries({
    rope_theta: "rotary_emb_base",
    partial_rotary_factor: "rotary_pct",
    head_dim: "qk_rope_head_dim",
  }).filter(([, key]) => config[key] != null);
  return {
    defaults: { partial_rotary_factor: null, alibi: false },
    spelling: Object.fromEntries(spelling),
  };
}

/** The language model's own config, with its type's defaults filled in and the usual spellings. */
function completed(whole: Fields): { config: Fields; model: RopeModel } {
  const outer = whole.model_type;
  if (modelsWithoutRope.includes(String(outer))) {
    // Code of the model's own may add RoPE to a type that has none.
    const doubt = Object.keys(whole).find(
      (key) =>
        whole[key] &&
        (key === "auto_map" ||
          /rotary|(\b|_)rope/i.test(`${key} ${key === "position_embedding_type" && whole[key]}`)),
    );
    // Nemotron-H's configs have RoPE's keys, which Transformers does not read.
    if (doubt && outer !== "nemotron_h") unsupported(doubt);
    noRope(String(outer));
  }
  const inner = objectAt(whole, "text_config");
  if (inner && outer != null && !wrappers.includes(String(outer)))
    unsupported(`model_type: ${outer}`);
  const given = inner ?? whole;
  const type = given.model_type ?? (inner && outer && `${outer}_text`);
  const model =
    type == null
      ? untyped(given)
      : (ropeModels.get(String(type)) ?? unsupported(`model_type: ${type}`));
  const config = { ...model.defaults, ...given };
  if (
    type === "falcon" ? config.alibi : type === "esm" && config.position_embedding_type !== "rotary"
  )
    noRope(String(type));
  const ownKeys = [
    ...Object.keys(model.defaults),
    ...Object.values(model.spelling ?? {}),
    ...Object.values(model.layers ?? {}).map(([key]) => key),
  ];
  for (const [key, value] of Object.entries(given)) {
    const isIdle = value == null || (value === false && /mrope|alibi/.test(key));
    const isKnown = ownKeys.includes(key) || COMMON_KEY.test(key);
    if (isIdle) continue;
    if (model.refused?.includes(key) || (!isKnown && ABOUT_ROPE.test(key))) unsupported(key);
  }
  for (const [usual, own] of Object.entries(model.spelling ?? {})) {
    // Versions of Transformers differ on which of two spellings wins.
    const stated = objectAt(given, "rope_parameters")?.[usual] ?? config[own];
    if ((given[usual] ?? stated) !== stated) unsupported(`${usual} ≠ ${own}`);
    config[usual] = config[own];
  }
  return { config: { ...config, model_type: type }, model };
}

/** What the engine needs for one list of frequencies. */
function settingsOf(config: Fields, model: RopeModel, rope: Fields) {
  const unknown = Object.keys(rope).find((key) => rope[key] != null && !PARAMETER.test(key));
  if (unknown) unsupported(unknown);
  const named = String(rope.rope_type ?? rope.type ?? "default");
  // Phi-3's first configs call LongRoPE "su" or "yarn".
  const type =
    named === "su" || (named === "yarn" && config.model_type === "phi3") ? "longrope" : named;
  const share = rope.partial_rotary_factor ?? config.partial_rotary_factor ?? 1;
  if (share !== 1 && !Object.keys(model.defaults).some((key) => /partial|pct/.test(key)))
    unsupported("partial_rotary_factor");
  const size = (key: string) => asNumber(config[key] ?? unsupported(`${key}: null`));
  const head = config.head_dim ?? Math.floor(size("hidden_size") / size("num_attention_heads"));
  const maxPositions = asNumber(config.max_position_embeddings);
  const [low, high] = [asNumber(rope.low_freq_factor), asNumber(rope.high_freq_factor)];
  const { rope_theta: base = defaults.table.encoding.base, truncate = true } = {
    rope_theta: config.rope_theta,
    ...rope,
  } as Fields;
  return {
    lists: { short: rope.short_factor ?? [], long: rope.long_factor ?? [] },
    request: {
      type,
      base: asNumber(base),
      rotaryDimensions: Math.floor(asNumber(head) * asNumber(share)),
      maxPositions,
      originalPositions: asNumber(
        (type === "default" ? undefined : config.original_max_position_embeddings) ??
          rope.original_max_position_embeddings ??
          maxPositions,
      ),
      factor: optional(rope.factor),
      attentionFactor: optional(rope.attention_factor),
      betaFast: asNumber(rope.beta_fast || defaults.rope.betaFast),
      betaSlow: asNumber(rope.beta_slow || defaults.rope.betaSlow),
      mscale: optional(rope.mscale) ?? 0,
      mscaleAllDim: optional(rope.mscale_all_dim) ?? 0,
      truncate: Boolean(truncate),
      lowFrequencyFactor: low,
      // Llama 4's are equal, which makes a step of the ramp between them.
      highFrequencyFactor: high === low ? low + HAIR : high,
    },
  };
}

export type RopeSettings = ReturnType<typeof settingsOf>;

function byLayerType(config: Fields, model: RopeModel): [string, RopeSettings][] {
  const layers = model.layers ?? {};
  const [parameters = {}, scaling] = ["rope_parameters", "rope_scaling"].map((key) =>
    objectAt(config, key),
  );
  const used = Array.isArray(config.layer_types) ? config.layer_types : Object.keys(layers);
  const stray = [...Object.keys(parameters), ...used].find((name) => !Object.hasOwn(layers, name));
  if (stray !== undefined || used.length === 0) unsupported(String(stray ?? "layer_types"));
  // By layer type, Transformers 5 passes over these, and earlier versions did not.
  if (scaling?.type && !scaling.rope_type) unsupported("rope_scaling.type");
  return Object.entries(layers)
    .filter(([name]) => used.includes(name))
    .map(([name, [key, base, isScaled]]) => {
      const rope: Fields = {
        rope_theta: key in config ? config[key] : base,
        ...objectAt(parameters, name),
        ...(isScaled && scaling),
      };
      if (rope.truncate === false) unsupported("truncate");
      return [name, settingsOf({ ...config, original_max_position_embeddings: null }, model, rope)];
    });
}

/** Llama 4 and SmolLM3 mark the layers that do use RoPE with a 1, whatever the key's name says. */
function layersWithoutRope(config: Fields): number[] | undefined {
  const { no_rope_layers: marks, no_rope_layer_interval: every, num_hidden_layers: count } = config;
  if (every == null) return undefined;
  const hasRope: unknown[] =
    Array.isArray(marks) && marks.length > 0
      ? marks
      : Array.from(
          { length: Math.min(asNumber(count), limits.dimensions.max) },
          (_, layer) => (layer + 1) % asNumber(every),
        );
  if (!hasRope.some(Boolean)) unsupported("no_rope_layers");
  return hasRope.flatMap((mark, layer) => (mark ? [] : layer));
}

/** Reads a Hugging Face config.json, in its old and new spellings. Where layers differ, it has several. */
export function ropeSettings(given: unknown) {
  if (!isFields(given)) throw new EngineError({ code: "not_a_config", argument: "config" });
  const { config, model } = completed(given);
  if (model.layers) return { kinds: byLayerType(config, model) };
  const rope = objectAt(config, "rope_scaling") ?? objectAt(config, "rope_parameters");
  if (!rope && model.needsParameters) unsupported("rope_parameters: null");
  const kinds: [string, RopeSettings][] = [["all", settingsOf(config, model, rope ?? {})]];
  return { kinds, layersWithoutRope: layersWithoutRope(config) };
}
