import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { type YesOrNo, yesOrNo } from "../../../ui/settings/settings.ts";

export const WIDEST = 8;

export interface Values {
  mode: "follow" | "fill";
  position: number;
  dimensions: number;
  degrees: YesOrNo;
  unpaired: YesOrNo;
}

export const definition: FigureDefinition<Values> = {
  name: "worked",
  title: (text) => text.worked.title,
  height: 560,
  settings: {
    mode: {
      kind: "choice",
      label: (text) => text.worked.mode,
      choices: ["follow", "fill"],
      names: (text) => text.worked.modes,
      default: "follow",
      place: "top",
      asChips: true,
    },
    position: {
      kind: "number",
      label: (text) => text.common.position,
      range: limits.position,
      default: 3,
      place: "top",
    },
    dimensions: {
      kind: "number",
      label: (text) => text.common.dimensions,
      range: wholeRange(limits.embeddingWidth.min, WIDEST),
      default: 3,
    },
    degrees: { ...yesOrNo, label: (text) => text.worked.degrees, default: "no", place: "own" },
    unpaired: { ...yesOrNo, label: (text) => text.worked.unpaired, default: "no", place: "own" },
  },
};
