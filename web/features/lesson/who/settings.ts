import type { Pattern } from "../../../engine/tokens/grammar.ts";
import { grammars, limits } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import type { NumberSetting } from "../../../ui/settings/settings.ts";
import { orderSetting } from "../../../ui/tiles/order.ts";

/** Words are numbered, so that a link means the same sentence in each language. */
export interface Values {
  pattern: Pattern;
  doer: number;
  other: number;
  verb: number;
  order: string;
  seed: number;
}

const [, nouns, verbs] = grammars.en.active;

const word = (
  name: "doer" | "other" | "verb",
  count: number,
  start: number,
): NumberSetting<Values> => ({
  kind: "number",
  label: (text) => text.who.settings[name],
  range: wholeRange(0, count - 1),
  default: start,
  place: "own",
});

export const definition: FigureDefinition<Values> = {
  name: "who",
  title: (text) => text.who.title,
  height: 500,
  settings: {
    pattern: {
      kind: "choice",
      label: (text) => text.who.settings.pattern,
      choices: ["active", "passive", "won"],
      default: "active",
      place: "own",
    },
    doer: word("doer", nouns.length, 0),
    other: word("other", nouns.length, 1),
    verb: word("verb", verbs.length, 0),
    order: orderSetting,
    seed: {
      kind: "number",
      label: (text) => text.common.seed,
      range: limits.seed,
      default: 0,
      place: "own",
    },
  },
};
