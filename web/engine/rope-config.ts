import {
  modelsWithoutRope,
  mustState,
  type RopeModel,
  ropeModels,
  unusualModels,
  wrappers,
} from "./rope-models.ts";
import { asNumber } from "./wasm/arguments.ts";
import { EngineError } from "./wasm/errors.ts";
import { defaults, limits } from "./wasm/generated/catalog.ts";

type Fields = Record<string, unknown>;

/** A key like these that the model's type does not account for could change the frequencies. */
const ABOUT_ROPE = /(^|_)(m?rope|rotary|theta|ntk|yarn|alibi)|^position_emb|^per_layer_config/i;
/** Nor do we know what an unlisted type does with another head width, with NoPE, or with images. */
const DOUBTFUL =
  /head_(dim|size)|^(kv_channels|d_kv|d_head|(patch|image)_size)$|(^|_)nope|^no_rope/i;
/** Widths of what RoPE never touches. */
const OTHER_WIDTH = /^(v|qk|qk_nope|index\w*|(linear|mamba|ssm)\w*)_(head_dim|d_head)$/;
/** Keys that give the turned width outright. */
const TURNED_WIDTHS = ["qk_rope_head_dim", "rotary_dim"];
/** Read for every type, or without effect on the frequencies. */
const COMMON_KEY = /^(rope_(scaling|parameters|theta|interleaved?)|partial_rotary_factor)$/;
const PARAMETER =
  /^((rope_)?type|rope_theta|((partial_rotary|attention|short|long|(low|high)_freq)_)?factor|(original_)?max_position_embeddings|beta_(fast|slow)|mscale(_all_dim)?|truncate|finetuned|llama_4_scaling_beta|mrope_section|(mrope_)?interleaved)$/;
const LAYER_TYPES = ["full_attention", "sliding_attention"];
/** Layers that do not attend, and so turn nothing. */
const RECURRENT_LAYER = /^(linear_attention|mamba|conv)$/;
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

const incomplete = (key: string): never => unsupported(`${key}: null`);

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

/** Wherever a config may state one of RoPE's parameters. */
function states(config: Fields, key: string): boolean {
  const rope = objectAt(config, "rope_scaling") ?? objectAt(config, "rope_parameters") ?? {};
  const nested = Object.values(rope).filter(isFields);
  return [config, rope, ...nested].some((fields) => fields[key] != null);
}

/** A type that we have not read gets no defaults, and each of its keys about RoPE must be understood. */
function unlisted(config: Fields, type: string): RopeModel {
  if (unusualModels.includes(type)) unsupported(`model_type: ${type}`);
  const isRotary = /^(rope|rotary)$/.test(String(config.position_embedding_type));
  const hasLayers = LAYER_TYPES.some((name) => name in (objectAt(config, "rope_parameters") ?? {}));
  const understood = [
    "head_dim",
    ...TURNED_WIDTHS,
    ...(isRotary ? ["position_embedding_type"] : []),
    ...(hasLayers ? ["per_layer_config"] : []),
  ];
  const doubt = Object.keys(config).find(
    (key) =>
      config[key] && DOUBTFUL.test(key) && !understood.includes(key) && !OTHER_WIDTH.test(key),
  );
  if (doubt) unsupported(doubt);
  return {
    defaults: Object.fromEntries(
      [...understood, "partial_rotary_factor"].map((key) => [key, null]),
    ),
    statesLayers: hasLayers,
  };
}

/** Where a type's defaults are not recorded, the config must leave nothing to them. */
function requireComplete(config: Fields, types: string[]): void {
  const hasWidth = TURNED_WIDTHS.some((key) => config[key] != null);
  const needed = Object.keys(mustState).filter((key) =>
    types.some((type) => mustState[key]?.includes(type)),
  );
  const missing = ["rope_theta", ...needed].find(
    (key) => !states(config, key) && !(hasWidth && /^(head_dim|partial)/.test(key)),
  );
  if (missing) incomplete(missing);
}

/** The language model's own config, with its type's defaults filled in and the usual spellings. */
function completed(whole: Fields): { config: Fields; model: RopeModel; followsKeys: boolean } {
  const outer = whole.model_type;
  if (modelsWithoutRope.includes(String(outer))) {
    // Code of the model's own may add RoPE to a type that has none.
    const doubt = Object.keys(whole).find(
      (key) =>
        whole[key] &&
        (key === "auto_map" ||
          /rotary|(\b|_)rope/i.test(`${key} ${key === "position_embedding_type" && whole[key]}`)),
    );
    // These two have RoPE's keys in their configs, and Transformers does not read them.
    if (doubt && outer !== "nemotron_h" && outer !== "kimi_linear") unsupported(doubt);
    noRope(String(outer));
  }
  const inner = objectAt(whole, "text_config");
  const given = inner ?? whole;
  const type = given.model_type ?? (inner && outer && `${outer}_text`);
  const listed = type == null ? untyped(given) : ropeModels.get(String(type));
  const model = listed ?? unlisted(given, String(type));
  const followsKeys = !listed || (!!inner && outer != null && !wrappers.includes(String(outer)));
  // Some wrappers repeat the language model's keys, and versions differ on which of the two wins.
  for (const [key, value] of Object.entries(followsKeys && inner ? whole : {})) {
    if (value && ABOUT_ROPE.test(key) && JSON.stringify(value) !== JSON.stringify(given[key]))
      unsupported(`${key} ≠ text_config.${key}`);
  }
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
  if (followsKeys) requireComplete(given, [String(type), String(outer)]);
  for (const [usual, own] of Object.entries(model.spelling ?? {})) {
    // Versions of Transformers differ on which of two spellings wins.
    const stated = objectAt(given, "rope_parameters")?.[usual] ?? config[own];
    if ((given[usual] ?? stated) !== stated) unsupported(`${usual} ≠ ${own}`);
    config[usual] = config[own];
  }
  return { config: { ...config, model_type: type }, model, followsKeys };
}

/** What the engine needs for one list of frequencies. */
function settingsOf(config: Fields, model: RopeModel, rope: Fields) {
  const unknown = Object.keys(rope).find((key) => rope[key] != null && !PARAMETER.test(key));
  if (unknown) unsupported(unknown);
  const named = String(rope.rope_type ?? rope.type ?? "default");
  // Phi-3's first configs call LongRoPE "su" or "yarn".
  const isLong = named === "su" || (named === "yarn" && config.model_type === "phi3");
  // Multimodal RoPE shares the pairs among time, height and width, which for text are all the same.
  const type = isLong ? "longrope" : named === "mrope" ? "default" : named;
  const isProportional = type === "proportional";
  const share = rope.partial_rotary_factor ?? config.partial_rotary_factor ?? 1;
  const takesShare = Object.keys(model.defaults).some((key) => /partial|pct/.test(key));
  if (share !== 1 && !takesShare && !isProportional) unsupported("partial_rotary_factor");
  const size = (key: string) => asNumber(config[key] ?? incomplete(key));
  const widthKey = TURNED_WIDTHS.find((key) => key in model.defaults && config[key] != null);
  const head = asNumber(
    config.head_dim ??
      (widthKey ? config[widthKey] : Math.floor(size("hidden_size") / size("num_attention_heads"))),
  );
  const shared = Math.floor(head * asNumber(share));
  const width = widthKey ? size(widthKey) : isProportional ? head : shared;
  if (widthKey && share !== 1 && shared !== width)
    unsupported(`${widthKey} ≠ partial_rotary_factor`);
  const sections = rope.mrope_section;
  const pairs = Array.isArray(sections) && sections.reduce((sum, each) => sum + asNumber(each), 0);
  if (sections != null && pairs !== width / 2) unsupported("mrope_section");
  if (isProportional && !(shared >= 2 && shared <= head)) unsupported("partial_rotary_factor");
  const maxPositions = asNumber(config.max_position_embeddings);
  const [low, high] = [asNumber(rope.low_freq_factor), asNumber(rope.high_freq_factor)];
  const { rope_theta: base = defaults.table.encoding.base, truncate = true } = {
    rope_theta: config.rope_theta,
    ...rope,
  } as Fields;
  return {
    lists: { short: rope.short_factor ?? [], long: rope.long_factor ?? [] },
    /** Gemma 4 spaces its frequencies over the whole head, and then stops all pairs after these. */
    turningPairs: isProportional ? Math.floor(shared / 2) : undefined,
    isMultimodal: sections != null || named === "mrope",
    request: {
      type,
      base: asNumber(base),
      rotaryDimensions: width,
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

/** The head's width in the layers of one type, which Gemma 4 makes larger for full attention. */
function headOf(config: Fields, name: string): unknown {
  const overrides = objectAt(config, "per_layer_config");
  if (!overrides) return (name === "full_attention" && config.global_head_dim) || config.head_dim;
  const byLayer = new Map(Object.keys(overrides).map((key) => [+key, objectAt(overrides, key)]));
  const types = Array.isArray(config.layer_types) ? config.layer_types : incomplete("layer_types");
  const heads = types.flatMap((type, layer) => {
    if (type !== name) return [];
    const { head_dim: head = config.head_dim, ...rest } = byLayer.get(layer) ?? {};
    const doubt = Object.keys(rest).find(
      (key) => !/^(num_key_value_heads|sliding_window)$/.test(key),
    );
    return doubt ? unsupported(`per_layer_config.${doubt}`) : [head];
  });
  return new Set(heads).size === 1 ? heads[0] : unsupported("per_layer_config");
}

/** Newer configs state each type of layer's parameters in full, under its name. */
function byStatedLayers(config: Fields, model: RopeModel): [string, RopeSettings][] {
  const parameters = objectAt(config, "rope_parameters") ?? {};
  const used: unknown[] = Array.isArray(config.layer_types) ? config.layer_types : LAYER_TYPES;
  const stray = [...Object.keys(parameters), ...used].find(
    (name) => !LAYER_TYPES.includes(String(name)) && !RECURRENT_LAYER.test(String(name)),
  );
  if (stray !== undefined) unsupported(String(stray));
  if (objectAt(config, "rope_scaling")) unsupported("rope_scaling");
  const names = LAYER_TYPES.filter((name) => used.includes(name));
  if (names.length === 0) unsupported("layer_types");
  return names.map((name) => {
    const rope = objectAt(parameters, name) ?? incomplete(`rope_parameters.${name}`);
    if (rope.rope_theta == null) incomplete(`rope_parameters.${name}.rope_theta`);
    if (rope.truncate === false) unsupported("truncate");
    const own = { head_dim: headOf(config, name), original_max_position_embeddings: null };
    return [name, settingsOf({ ...config, ...own }, model, rope)];
  });
}

/** Llama 4 and SmolLM3 mark the layers that do use RoPE with a 1, whatever the key's name says. */
function layersWithoutRope(config: Fields): number[] | undefined {
  const { no_rope_layers: marks, no_rope_layer_interval: every, num_hidden_layers: count } = config;
  if (every == null) {
    const types = Array.isArray(config.layer_types) ? config.layer_types : [];
    const recurrent = types.flatMap((type, layer) => (RECURRENT_LAYER.test(type) ? layer : []));
    return recurrent.length > 0 ? recurrent : undefined;
  }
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

/** The text of a config.json, or what `print(model.config)` shows: its class's name, then JSON. */
export function parseConfig(text: string): unknown {
  const start = text.indexOf("{");
  const isPrinted = /Config$/.test(text.slice(0, Math.max(start, 0)).trimEnd().slice(-6));
  // Python writes these, though JSON has no such numbers. As null, they would pass for a default.
  const json = (isPrinted ? text.slice(start) : text).replace(/-?\b(Infinity|NaN)\b/g, "1e999");
  try {
    return JSON.parse(json.trim());
  } catch {
    throw new EngineError({ code: "not_a_config", argument: "config" });
  }
}

function kindsOf(config: Fields, model: RopeModel): [string, RopeSettings][] {
  if (model.layers) return byLayerType(config, model);
  if (model.statesLayers) return byStatedLayers(config, model);
  const rope = objectAt(config, "rope_scaling") ?? objectAt(config, "rope_parameters");
  if (!rope && model.needsParameters) incomplete("rope_parameters");
  return [["all", settingsOf(config, model, rope ?? {})]];
}

/** Reads a Hugging Face config, in its old and new spellings. Where layers differ, it has several. */
export function ropeSettings(given: unknown) {
  if (!isFields(given)) throw new EngineError({ code: "not_a_config", argument: "config" });
  const { config, model, followsKeys } = completed(given);
  return {
    kinds: kindsOf(config, model),
    layersWithoutRope: layersWithoutRope(config),
    followsKeys,
  };
}
