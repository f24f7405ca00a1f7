import { defaults, grammars, limits } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { type YesOrNo, yesOrNo } from "../../../ui/settings/settings.ts";
import { orderSetting } from "../../../ui/tiles/order.ts";

/** Each adds one thing to the picture. */
export const steps = ["arcs", "weights", "mix"] as const;

/** Five words and the question. */
export const TOKENS = grammars.en.active.length;

export interface Values {
  step: number;
  word: number;
  order: string;
  positions: YesOrNo;
  head: number;
  seed: number;
}

export const definition: FigureDefinition<Values> = {
  name: "attention",
  title: (text) => text.attention.title,
  height: 450,
  controlsBeside: true,
  slides: [
    { step: "1", order: "" },
    { step: "2", order: "" },
    { step: "3", order: "" },
    { step: "3", order: "0-4-2-3-1" },
  ],
  settings: {
    step: {
      kind: "number",
      label: (text) => text.common.step,
      range: wholeRange(1, steps.length),
      default: 1,
      place: "own",
    },
    word: {
      kind: "number",
      label: (text) => text.attention.word,
      range: wholeRange(0, TOKENS - 1),
      default: TOKENS - 1,
      place: "own",
    },
    order: orderSetting,
    positions: {
      ...yesOrNo,
      label: (text) => text.attention.positions,
      default: "no",
      place: "own",
    },
    head: {
      kind: "number",
      label: (text) => text.attention.head,
      range: wholeRange(0, defaults.who.heads),
      default: 0,
      place: "own",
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
