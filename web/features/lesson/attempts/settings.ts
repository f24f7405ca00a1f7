import type { FixedScheme } from "../../../engine/types.ts";
import { fixedSchemes, limits } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import {
  dimensionsSetting,
  schemeSetting,
  slidesFor,
} from "../../../ui/settings/shared-settings.ts";

export const criteria = ["bounded", "unique", "stable", "even", "relative"] as const;

export type Wish = (typeof criteria)[number];

export interface Values {
  scheme: FixedScheme;
  words: number;
  dimensions: number;
  /** Where the count and the bits are read. */
  position: number;
  /** "flaw" is the first wish that the scheme fails. */
  criterion: Wish | "flaw";
}

export const definition: FigureDefinition<Values> = {
  name: "attempts",
  title: (text) => text.attempts.title,
  height: 580,
  controlsBeside: true,
  slides: slidesFor("scheme", "index", "fraction", "binary"),
  settings: {
    scheme: {
      ...schemeSetting,
      choices: fixedSchemes,
      default: "index",
      place: "top",
      asChips: true,
    },
    words: {
      kind: "number",
      label: (text) => text.attempts.words,
      range: limits.words,
      default: 25,
      slider: "linear",
      place: "own",
    },
    dimensions: {
      ...dimensionsSetting,
      default: 8,
      place: "own",
    },
    position: {
      kind: "number",
      label: (text) => text.common.position,
      range: ({ words }) => wholeRange(1, words - 1),
      default: 8,
      slider: "linear",
      place: "own",
    },
    criterion: {
      kind: "choice",
      label: (text) => text.attempts.criterion,
      choices: ["flaw", ...criteria],
      default: "flaw",
      place: "own",
    },
  },
};
