import type { Strings } from "../../../content/generated/strings.ts";
import { splitWords } from "../../../engine/tokens/words.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import type { NumberSetting } from "../../../ui/settings/settings.ts";
import { dimensionsSetting, sentenceSetting } from "../../../ui/settings/shared-settings.ts";

export interface Values {
  sentence: string;
  dimensions: number;
  pair: number;
  word: number;
  near: number;
  far: number;
}

const lastOf = ({ sentence }: Values) => Math.max(0, splitWords(sentence).length - 1);

/** In a short sentence, the defaults close up and stay three different words. */
const token = (
  label: (text: Strings) => string,
  position: number,
  after: number,
): NumberSetting<Values> => ({
  kind: "number",
  label,
  range: (values) => wholeRange(0, lastOf(values)),
  default: (values) => Math.min(position, lastOf(values) - after),
});

export const definition: FigureDefinition<Values> = {
  name: "waves",
  title: (text) => text.waves.title,
  height: 480,
  controlsBeside: true,
  settings: {
    sentence: {
      ...sentenceSetting,
      default: (_, text) => text.waves.example,
    },
    dimensions: {
      ...dimensionsSetting,
      default: 64,
      place: "main",
    },
    pair: {
      kind: "number",
      label: (text) => text.waves.pair,
      range: ({ dimensions }) => wholeRange(0, Math.floor(dimensions / 2) - 1),
      default: 2,
      slider: "linear",
      place: "main",
    },
    word: token((text) => text.waves.word, 1, 2),
    near: token((text) => text.waves.near, 4, 1),
    far: token((text) => text.waves.far, 8, 0),
  },
};
