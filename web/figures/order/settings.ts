import { limits } from "../../engine/generated/catalog.ts";
import type { FigureDefinition } from "../../ui/figure.ts";
import { type AddedScheme, addedSchemes } from "../../ui/position-choices.ts";

const presets = ["scrambled", "negation", "repeated", "own"] as const;

export interface Values {
  preset: (typeof presets)[number];
  scheme: AddedScheme;
  sentence: string;
  dimensions: number;
  shuffle: number;
}

export const definition: FigureDefinition<Values> = {
  name: "order",
  title: (text) => text.order.title,
  height: 560,
  settings: {
    preset: {
      kind: "choice",
      label: (text) => text.order.preset,
      choices: presets,
      names: (text) => text.order.presets,
      default: "scrambled",
      place: "main",
    },
    scheme: {
      kind: "choice",
      label: (text) => text.common.scheme,
      choices: addedSchemes,
      names: (text) => text.schemes.names,
      default: "none",
      place: "main",
    },
    sentence: {
      kind: "sentence",
      label: (text) => text.common.sentence,
      default: (_, text) => text.order.example,
      place: "main",
      when: ({ preset }) => preset === "own",
    },
    dimensions: {
      kind: "number",
      label: (text) => text.common.dimensions,
      range: limits.embeddingWidth,
      default: 16,
      slider: "logarithmic",
    },
    shuffle: { kind: "number", label: (text) => text.order.seed, range: limits.seed, default: 0 },
  },
};
