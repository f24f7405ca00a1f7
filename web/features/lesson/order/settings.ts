import { limits } from "../../../engine/wasm/generated/catalog.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import {
  dimensionsSetting,
  schemeSetting,
  sentenceSetting,
} from "../../../ui/settings/shared-settings.ts";
import { orderSetting } from "../../../ui/tiles/order.ts";
import { type AddedScheme, addedSchemes } from "../position-choices.ts";

const presets = ["scrambled", "negation", "repeated", "own"] as const;

export interface Values {
  preset: (typeof presets)[number];
  scheme: AddedScheme;
  sentence: string;
  dimensions: number;
  shuffle: number;
  order: string;
}

export const definition: FigureDefinition<Values> = {
  name: "order",
  title: (text) => text.order.title,
  height: 640,
  controlsBeside: true,
  settings: {
    preset: {
      kind: "choice",
      label: (text) => text.order.preset,
      choices: presets,
      names: (text) => text.order.presets,
      default: "repeated",
      place: "main",
    },
    scheme: {
      ...schemeSetting,
      choices: addedSchemes,
      default: "none",
      place: "own",
    },
    sentence: {
      ...sentenceSetting,
      default: (_, text) => text.order.example,
      place: "top",
      when: ({ preset }) => preset === "own",
    },
    dimensions: {
      ...dimensionsSetting,
      default: 16,
    },
    shuffle: { kind: "number", label: (text) => text.order.seed, range: limits.seed, default: 0 },
    order: orderSetting,
  },
};
