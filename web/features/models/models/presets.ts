// The keys of each model's config.json that bear on RoPE, where they differ from its type's defaults.

const llama3 = (factor: number, high: number) => ({
  rope_type: "llama3",
  factor,
  low_freq_factor: 1,
  high_freq_factor: high,
  original_max_position_embeddings: 8192,
});
const yarn = (factor: number, original: number) => ({
  rope_type: "yarn",
  factor,
  original_max_position_embeddings: original,
});

const CONFIGS = {
  "Llama 3.1": {
    hidden_size: 4096,
    num_attention_heads: 32,
    max_position_embeddings: 131072,
    rope_theta: 500000,
    rope_scaling: llama3(8, 4),
  },
  "Llama 4 Scout": {
    model_type: "llama4_text",
    max_position_embeddings: 10485760,
    rope_scaling: llama3(16, 1),
  },
  "Gemma 3": { model_type: "gemma3_text", rope_scaling: { rope_type: "linear", factor: 8 } },
  ModernBERT: { model_type: "modernbert", global_rope_theta: 160000, local_rope_theta: 10000 },
  "DeepSeek-V3": {
    model_type: "deepseek_v3",
    max_position_embeddings: 163840,
    rope_scaling: { ...yarn(40, 4096), mscale: 1, mscale_all_dim: 1 },
  },
  "gpt-oss": {
    model_type: "gpt_oss",
    max_position_embeddings: 131072,
    rope_scaling: { ...yarn(32, 4096), truncate: false },
  },
  "Pythia-70m": { model_type: "gpt_neox", hidden_size: 512, num_attention_heads: 8 },
};

export const presets = Object.entries(CONFIGS).map(([name, config]) => ({
  name,
  json: JSON.stringify(config),
}));
