import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { presets } from "./presets.ts";

export const views = ["helix", "components", "table", "similarity", "spectrum"] as const;

/** GPT-2's holds only its main axes. The others hold the whole table. */
export const RECORDINGS = { gpt2: "GPT-2", bert: "BERT", vit: "ViT" };

export interface Values {
  recording: keyof typeof RECORDINGS;
  view: (typeof views)[number];
  part: "table" | "config";
  turn: number;
  model: string;
  config: string;
}

export const LONGEST_CONFIG = 1_000_000;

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
    recording: {
      kind: "choice",
      label: (text) => text.models.recordings,
      choices: ["gpt2", "bert", "vit"],
      names: () => RECORDINGS,
      default: "gpt2",
      place: "own",
    },
    view: {
      kind: "choice",
      label: (text) => text.models.view,
      choices: views,
      names: (text) => text.models.views,
      default: ({ recording }) => (recording === "gpt2" ? "helix" : "similarity"),
      place: "own",
      asChips: true,
    },
    turn: {
      kind: "number",
      label: (text) => text.words.turn,
      range: wholeRange(0, 360),
      default: 30,
      slider: "linear",
      place: "own",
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
      default: presets[0]?.json ?? "",
      place: "own",
    },
  },
};
