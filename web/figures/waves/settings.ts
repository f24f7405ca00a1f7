import type { Strings } from "../../content/generated/strings.ts";
import { wholeRange } from "../../support/ranges.ts";
import { splitWords } from "../../text/words.ts";
import type { FigureDefinition } from "../../ui/elements/figure.ts";
import type { NumberSetting } from "../../ui/settings/settings.ts";
import { dimensionsSetting, sentenceSetting } from "../../ui/settings/shared-settings.ts";

export interface Values {
  sentence: string;
  dimensions: number;
  pair: number;
  word: number;
  near: number;
  far: number;
}

const token = (label: (text: Strings) => string, position: number): NumberSetting<Values> => ({
  kind: "number",
  label,
  range: ({ sentence }) => wholeRange(0, Math.max(0, splitWords(sentence).length - 1)),
  default: position,
});

export const definition: FigureDefinition<Values> = {
  name: "waves",
  title: (text) => text.waves.title,
  height: 700,
  settings: {
    sentence: {
      ...sentenceSetting,
      default: (_, text) => text.waves.example,
    },
    dimensions: {
      ...dimensionsSetting,
      default: 64,
      place: "own",
    },
    pair: {
      kind: "number",
      label: (text) => text.waves.pair,
      range: ({ dimensions }) => wholeRange(0, Math.floor(dimensions / 2) - 1),
      default: 6,
      slider: "linear",
      place: "own",
    },
    word: token((text) => text.waves.word, 1),
    near: token((text) => text.waves.near, 4),
    far: token((text) => text.waves.far, 8),
  },
};
