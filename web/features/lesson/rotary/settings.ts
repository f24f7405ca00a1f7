import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { schemeSetting } from "../../../ui/settings/shared-settings.ts";

export const LAST_POSITION = 31;
export const FARTHEST = 16;

export interface Values {
  scheme: "rope" | "alibi" | "t5";
  position: number;
  distance: number;
  heads: number;
  head: number;
}

const isAlibi = ({ scheme }: Values) => scheme === "alibi";

export const definition: FigureDefinition<Values> = {
  name: "rotary",
  title: (text) => text.rotary.title,
  height: 520,
  settings: {
    scheme: {
      ...schemeSetting,
      choices: ["rope", "alibi", "t5"],
      default: "rope",
      place: "top",
      asChips: true,
    },
    position: {
      kind: "number",
      label: (text) => text.rotary.position,
      range: wholeRange(0, LAST_POSITION),
      default: 4,
      slider: "linear",
      place: "main",
    },
    distance: {
      kind: "number",
      label: (text) => text.rotary.distance,
      range: wholeRange(0, FARTHEST),
      default: 3,
      slider: "linear",
      place: "main",
    },
    heads: {
      kind: "number",
      label: (text) => text.lab.heads,
      range: limits.heads,
      default: 8,
      when: isAlibi,
    },
    head: {
      kind: "number",
      label: (text) => text.lab.head,
      range: ({ heads }) => wholeRange(1, heads),
      default: 1,
      when: isAlibi,
    },
  },
};
