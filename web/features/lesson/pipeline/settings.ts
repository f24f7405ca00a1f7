import { splitWords } from "../../../engine/tokens/words.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import {
  dimensionsSetting,
  schemeSetting,
  sentenceSetting,
  slidesFor,
} from "../../../ui/settings/shared-settings.ts";
import { trainedSize } from "../../trained/table.ts";
import { type AddedScheme, addedSchemes } from "../position-choices.ts";

export const LAST_STEP = 4;

export interface Values {
  example: "story" | "short";
  sentence: string;
  scheme: AddedScheme | "learned";
  embeddings: "untrained" | "trained";
  dimensions: number;
  token: number;
  column: number;
  step: number;
}

/** What the student has trained comes with a width of its own. */
export function widthOf({ scheme, embeddings, dimensions }: Values): number {
  if (scheme === "learned") return trainedSize().columns;
  return embeddings === "trained" ? defaults.skipGram.dimensions : dimensions;
}

export const definition: FigureDefinition<Values> = {
  name: "pipeline",
  title: (text) => text.pipeline.title,
  height: 610,
  controlsBeside: true,
  slides: slidesFor("step", "1", "2", "3", "4"),
  settings: {
    example: {
      kind: "choice",
      label: (text) => text.pipeline.example,
      choices: ["story", "short"],
      default: "story",
      place: "own",
    },
    sentence: {
      ...sentenceSetting,
      default: ({ example }, text) => text.pipeline.examples[example],
      place: "top",
    },
    scheme: {
      ...schemeSetting,
      choices: [...addedSchemes, "learned"],
      default: "sinusoidal",
    },
    embeddings: {
      kind: "choice",
      label: (text) => text.pipeline.embeddings,
      choices: ["untrained", "trained"],
      names: (text) => text.pipeline.sources,
      default: "untrained",
    },
    dimensions: {
      ...dimensionsSetting,
      default: 8,
      when: ({ scheme, embeddings }) => scheme !== "learned" && embeddings !== "trained",
    },
    token: {
      kind: "number",
      label: (text) => text.pipeline.token,
      range: ({ sentence }) => wholeRange(0, Math.max(0, splitWords(sentence).length - 1)),
      default: 1,
      opensView: true,
      place: "own",
    },
    column: {
      kind: "number",
      label: (text) => text.common.dimension,
      range: (values) => wholeRange(0, widthOf(values) - 1),
      default: 0,
      slider: "linear",
      place: "own",
    },
    step: {
      kind: "number",
      label: (text) => text.common.step,
      range: wholeRange(0, LAST_STEP),
      default: LAST_STEP,
      place: "own",
    },
  },
};
