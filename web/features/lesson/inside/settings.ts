import { grammars, limits } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { type YesOrNo, yesOrNo } from "../../../ui/settings/settings.ts";

/** A little past the positions that training uses. */
export const LAST_POSITION = 12;

export interface Values {
  voice: "active" | "passive";
  biter: "dog" | "man";
  word: number;
  position: number;
  compact: YesOrNo;
  seed: number;
}

export const definition: FigureDefinition<Values> = {
  name: "inside",
  title: (text) => text.inside.title,
  height: 555,
  controlsBeside: true,
  slides: [
    { voice: "active", biter: "dog", position: "1" },
    { voice: "active", biter: "man", position: "1" },
    { voice: "passive", biter: "man", position: "1" },
    { voice: "active", biter: "dog", position: "6" },
  ],
  settings: {
    voice: {
      kind: "choice",
      label: (text) => text.who.settings.pattern,
      choices: ["active", "passive"],
      default: "active",
      place: "own",
    },
    biter: {
      kind: "choice",
      label: (text) => text.who.settings.doer,
      choices: ["dog", "man"],
      default: "dog",
      place: "own",
    },
    word: {
      kind: "number",
      label: (text) => text.inside.settings.word,
      range: ({ voice }) => wholeRange(0, grammars.en[voice].length - 1),
      default: 1,
      place: "own",
    },
    position: {
      kind: "number",
      label: (text) => text.inside.settings.position,
      range: wholeRange(0, LAST_POSITION),
      default: ({ word }) => word,
      place: "own",
    },
    compact: {
      ...yesOrNo,
      label: (text) => text.inside.settings.compact,
      default: "no",
      place: "own",
      lasting: true,
    },
    seed: {
      kind: "number",
      label: (text) => text.common.seed,
      range: limits.seed,
      default: 0,
      place: "own",
    },
  },
};
