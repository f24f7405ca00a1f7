import { splitWords } from "../../../engine/tokens/words.ts";
import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { sentenceSetting } from "../../../ui/settings/shared-settings.ts";

export interface Values {
  sentence: string;
  step: number;
  tokens: number;
}

export const definition: FigureDefinition<Values> = {
  name: "parallel",
  title: (text) => text.parallel.title,
  height: 440,
  settings: {
    sentence: {
      ...sentenceSetting,
      default: (_, text) => text.waves.example,
    },
    step: {
      kind: "number",
      label: (text) => text.common.step,
      range: ({ sentence }) => wholeRange(1, Math.max(1, splitWords(sentence).length)),
      default: 3,
      slider: "linear",
      place: "own",
    },
    tokens: {
      kind: "number",
      label: (text) => text.parallel.tokens,
      range: limits.textLength,
      default: 1000,
      slider: "decimal",
      place: "own",
    },
  },
};
