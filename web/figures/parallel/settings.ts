import { limits } from "../../engine/generated/catalog.ts";
import { splitWords } from "../../engine/words.ts";
import type { FigureDefinition } from "../../ui/figure.ts";
import { wholeRange } from "../../ui/settings.ts";

export interface Values {
  sentence: string;
  step: number;
  tokens: number;
}

export const definition: FigureDefinition<Values> = {
  name: "parallel",
  title: (text) => text.parallel.title,
  height: 560,
  settings: {
    sentence: {
      kind: "sentence",
      label: (text) => text.common.sentence,
      default: (_, text) => text.waves.example,
    },
    step: {
      kind: "number",
      label: (text) => text.pipeline.step,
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
