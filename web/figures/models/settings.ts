import type { FigureDefinition } from "../../ui/elements/figure.ts";

export const views = ["components", "table", "similarity", "spectrum"] as const;

export interface Values {
  view: (typeof views)[number];
  part: "table" | "config";
  model: string;
  config: string;
}

export const LONGEST_CONFIG = 1_000_000;

const EXAMPLE = {
  hidden_size: 4096,
  num_attention_heads: 32,
  max_position_embeddings: 131072,
  rope_theta: 500000,
  rope_scaling: {
    rope_type: "llama3",
    factor: 8,
    low_freq_factor: 1,
    high_freq_factor: 4,
    original_max_position_embeddings: 8192,
  },
};

export const definition: FigureDefinition<Values> = {
  name: "models",
  title: (text) => text.models.title,
  height: 640,
  settings: {
    part: {
      kind: "choice",
      label: (text) => text.words.part,
      choices: ["table", "config"],
      names: (text) => text.models.parts,
      default: "table",
      place: "top",
      asChips: true,
    },
    view: {
      kind: "choice",
      label: (text) => text.models.view,
      choices: views,
      names: (text) => text.models.views,
      default: "components",
      place: "own",
      asChips: true,
    },
    model: {
      kind: "text",
      label: (text) => text.models.model,
      longest: 200,
      default: "openai-community/gpt2",
      place: "own",
    },
    config: {
      kind: "text",
      label: (text) => text.models.config,
      longest: LONGEST_CONFIG,
      default: JSON.stringify(EXAMPLE),
      place: "own",
    },
  },
};
