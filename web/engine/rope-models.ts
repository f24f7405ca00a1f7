// The model types whose RoPE is known. Each was read in Transformers 5.27, and is tested against
// what it computes: scripts/models/rope_configs.py. Any other type is read by its keys alone.

export interface RopeModel {
  /** What Transformers assumes for keys that a config leaves out. */
  defaults: Record<string, unknown>;
  /** Keys that it reads under another name. */
  spelling?: Record<string, string>;
  /** Where layers differ: each type's key for its base, its default, and if `rope_scaling` acts. */
  layers?: Record<string, [key: string, base: number, isScaled: boolean]>;
  /** Its `rope_parameters` has an entry for each type of layer. */
  statesLayers?: boolean;
  /** Common keys that it does not read, or reads otherwise. */
  refused?: string[];
  /** It has a scaling of its own, which is not recorded here, unless the config gives one. */
  needsParameters?: boolean;
}

const words = (text: string) => text.split(" ");
const sized = (width: number, heads: number, context: number) => ({
  hidden_size: width,
  num_attention_heads: heads,
  max_position_embeddings: context,
});
const everyFourthLayer = (layers: number) => ({
  num_hidden_layers: layers,
  no_rope_layers: null,
  no_rope_layer_interval: 4,
});

/** Only a type with a default `partial_rotary_factor` can turn part of a head. */
const FAMILIES: [types: string, RopeModel["defaults"], Omit<RopeModel, "defaults">?][] = [
  ["llama olmo olmo2 granite granitemoe hunyuan_v1_dense", sized(4096, 32, 2048)],
  ["mistral ministral", sized(4096, 32, 131072)],
  ["qwen2", sized(4096, 32, 32768)],
  ["qwen3", { ...sized(4096, 32, 32768), head_dim: 128 }],
  ["falcon", { ...sized(4544, 71, 2048), alibi: false }, { refused: ["n_embed"] }],
  [
    "esm",
    { ...sized(768, 12, 1026), position_embedding_type: "absolute" },
    { refused: ["rope_scaling", "rope_parameters"] },
  ],
  ["gemma", { ...sized(3072, 16, 8192), head_dim: 256 }],
  ["gemma2 vaultgemma", { ...sized(2304, 8, 8192), head_dim: 256 }],
  [
    "arcee cohere2 dots1 eurobert exaone4 falcon_h1 hunyuan_v1_moe internlm2 nanochat olmoe qwen2_moe qwen3_moe starcoder2",
    {},
  ],
  ["bitnet cohere ernie4_5_moe flex_olmo", { rope_theta: 5e5 }],
  ["lfm2 lfm2_moe minimax mixtral", { rope_theta: 1e6 }],
  ["ernie4_5", { rope_theta: 5e5, head_dim: 128 }],
  ["helium", { rope_theta: 1e5, head_dim: 128 }],
  ["seed_oss", { head_dim: 128 }],
  ["apertus", { rope_theta: 12e6 }, { needsParameters: true }],
  ["gpt_oss", { rope_theta: 15e4, head_dim: 64 }, { needsParameters: true }],
  ["ministral3", { head_dim: 128 }, { needsParameters: true }],
  ["phi glm4_moe nemotron persimmon", { partial_rotary_factor: 0.5 }],
  ["glm glm4", { partial_rotary_factor: 0.5, head_dim: 128 }],
  ["stablelm", { partial_rotary_factor: 0.25 }],
  ["qwen3_next", { partial_rotary_factor: 0.25, head_dim: 256 }],
  [
    "phi3",
    { ...sized(3072, 32, 4096), partial_rotary_factor: 1, original_max_position_embeddings: 4096 },
  ],
  [
    "gpt_neox",
    { ...sized(6144, 64, 2048), rotary_pct: 0.25, rotary_emb_base: 1e4 },
    { spelling: { rope_theta: "rotary_emb_base", partial_rotary_factor: "rotary_pct" } },
  ],
  [
    "deepseek_v2 deepseek_v3 deepseek_v32",
    { qk_rope_head_dim: 64 },
    { spelling: { head_dim: "qk_rope_head_dim" } },
  ],
  ["smollm3", { ...sized(2048, 16, 32768), ...everyFourthLayer(36), rope_theta: 2e6 }],
  [
    "llama4_text",
    { ...sized(5120, 40, 131072), ...everyFourthLayer(48), rope_theta: 5e5, head_dim: 128 },
  ],
  [
    "gemma3_text",
    { ...sized(2304, 8, 131072), head_dim: 256 },
    {
      layers: {
        full_attention: ["rope_theta", 1e6, true],
        sliding_attention: ["rope_local_base_freq", 1e4, false],
      },
    },
  ],
  [
    "gemma4_text",
    {
      ...sized(2304, 8, 131072),
      head_dim: 256,
      global_head_dim: 512,
      per_layer_config: null,
      rope_parameters: {
        full_attention: { rope_type: "proportional", partial_rotary_factor: 0.25, rope_theta: 1e6 },
        sliding_attention: { rope_theta: 1e4 },
      },
    },
    { statesLayers: true, refused: ["rope_theta", "partial_rotary_factor"] },
  ],
  [
    "modernbert",
    // Its published configs say "absolute", which it ignores.
    { ...sized(768, 12, 8192), position_embedding_type: null },
    {
      refused: ["rope_theta"],
      layers: {
        full_attention: ["global_rope_theta", 16e4, true],
        sliding_attention: ["local_rope_theta", 1e4, true],
      },
    },
  ],
  [
    "olmo3",
    sized(4096, 32, 2048),
    { layers: { full_attention: ["rope_theta", 5e5, true], sliding_attention: ["", 5e5, false] } },
  ],
];

export const ropeModels = new Map<string, RopeModel>(
  FAMILIES.flatMap(([types, defaults, traits]) =>
    words(types).map((type) => [type, { defaults, ...traits }] as const),
  ),
);

/** They keep a language model under `text_config`, and leave its defaults alone. */
export const wrappers = words(
  "gemma3 gemma4 llama4 llava llava_next llava_onevision idefics3 internvl mistral3 paligemma smolvlm",
);

/** Unlisted types whose keys look complete, but whose code does something else with them. */
export const unusualModels = words(
  "efficientloftr ernie4_5_vl_moe ernie4_5_vl_moe_text glm5_next_text minimax_m3_vl_text",
);

/** Unlisted types that have a default of their own for a key, so that their configs must state it. */
export const mustState: Record<string, string[]> = {
  head_dim: words(
    "afmoe cohere2_moe cwm dia_encoder diffusion_gemma_text embedding_gemma2_text flint gemma3n_text gemma4_unified_text higgs_audio_v2 hrm_text hy_v3 kolibri1 kolibri1_1 laguna lara_mini lfm3 liquid_codec_decoder liquid_codec_encoder mellum mimo_v2_flash minicpm5_moe minimax_m2 molmo3_text muse_glimmer_assistant neucodec openai_privacy_filter paddleocr_vl_text pe_audio_encoder pe_audio_video_encoder pe_video_encoder qwen2_5_omni_dit qwen2_5_omni_talker qwen3_5_moe_text qwen3_5_text qwen3_vl_text qwen4_exp_text qwen4_moe_text qwen4_text solar_open step3p5 t5_gemma_module t5gemma2_decoder t5gemma2_text timesfm2_5 voxtral voxtral_realtime_encoder xcodec2",
  ),
  partial_rotary_factor: words(
    "bamba glm4v_moe_text glmasr_encoder mimo_v2_flash moonshine_streaming nemotron3_5_transcribe_asr_audio nemotron3_5_transcribe_word_timestamp qwen3_5_moe_text qwen3_5_text recurrent_gemma",
  ),
  rope_type: words("apertus1p5_text cosmos3_edge_text cwm higgs_audio_v2 openai_privacy_filter"),
  rope_parameters: words("cohere2_moe gpt_neox_japanese mistral4"),
  full_attention: words(
    "beam dory gemma3n_text laguna lfm3 liquid_codec_decoder liquid_codec_encoder mellum mimo_v2_flash modernbert-decoder t5gemma2_decoder t5gemma2_text zaya",
  ),
  per_layer_config: words("diffusion_gemma_text embedding_gemma2_text gemma4_unified_text"),
};

/** Their code in Transformers never turns a query. */
export const modelsWithoutRope = words(
  "albert bart bert bloom clip deberta deberta-v2 detr dinov2 distilbert electra gpt2 gpt_bigcode gpt_neo jamba kimi_linear mamba marian mbart mpnet mpt mt5 nemotron_h openai-gpt opt roberta siglip t5 vit whisper xlm-roberta",
);
