import { fixedSchemes, limits } from "../../engine/generated/catalog.ts";
import type { FixedScheme } from "../../engine/types.ts";
import type { FigureDefinition } from "../../ui/figure.ts";

export const criteria = ["bounded", "unique", "stable", "even", "relative"] as const;

export type Wish = (typeof criteria)[number];

export interface Values {
  scheme: FixedScheme;
  words: number;
  dimensions: number;
  /** "flaw" is the first wish that the scheme fails. */
  criterion: Wish | "flaw";
}

export const definition: FigureDefinition<Values> = {
  name: "attempts",
  title: (text) => text.attempts.title,
  height: 520,
  settings: {
    scheme: {
      kind: "choice",
      label: (text) => text.common.scheme,
      choices: fixedSchemes,
      names: (text) => text.schemes.names,
      default: "index",
      place: "main",
      asChips: true,
    },
    words: {
      kind: "number",
      label: (text) => text.attempts.words,
      range: limits.words,
      default: 25,
      slider: "linear",
      place: "main",
    },
    dimensions: {
      kind: "number",
      label: (text) => text.common.dimensions,
      range: limits.embeddingWidth,
      default: 8,
      slider: "logarithmic",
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
