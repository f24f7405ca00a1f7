import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { type YesOrNo, yesOrNo } from "../../../ui/settings/settings.ts";

export const LAST_POSITION = 31;
export const FARTHEST = 16;

export interface Values {
  scheme: "sinusoidal" | "rope" | "alibi" | "t5";
  position: number;
  distance: number;
  halves: YesOrNo;
  values: YesOrNo;
  heads: number;
  head: number;
}

const isRope = ({ scheme }: Values) => scheme === "rope";
const isAlibi = ({ scheme }: Values) => scheme === "alibi";

export const definition: FigureDefinition<Values> = {
  name: "rotary",
  title: (text) => text.rotary.title,
  height: 680,
  controlsBeside: true,
  slides: [
    { scheme: "sinusoidal", position: "4" },
    { scheme: "rope", position: "4" },
    { scheme: "rope", position: "9" },
    { scheme: "alibi", position: "9" },
  ],
  settings: {
    scheme: {
      kind: "choice",
      names: (text) => text.rotary.schemes,
      label: (text) => text.rotary.entry,
      choices: ["sinusoidal", "rope", "alibi", "t5"],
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
    halves: {
      ...yesOrNo,
      label: (text) => text.rotary.halves,
      default: "no",
      place: "main",
      when: isRope,
    },
    values: {
      ...yesOrNo,
      label: (text) => text.rotary.values,
      default: "no",
      place: "main",
      when: isRope,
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
