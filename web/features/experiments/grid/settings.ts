import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { askedFirst, slidesFor } from "../../../ui/settings/shared-settings.ts";
import { type RunValues, runSettings, seedsSetting } from "../run-settings.ts";

export const SIDE = 5;
export const PATCHES = SIDE * SIDE;
/** A side is a few patches long, so slower waves would stand still. */
export const BASE = 100;

export interface Values extends RunValues {
  part: "patches" | "similarity" | "race" | "vit";
  /** The seed of the order; 0 leaves the picture whole. */
  shuffle: number;
  patch: number;
  seeds: number;
}

export const definition: FigureDefinition<Values> = {
  name: "grid",
  title: (text) => text.grid.title,
  height: 520,
  controlsBeside: true,
  slides: [
    ...slidesFor("part", "patches", "similarity"),
    ...askedFirst(slidesFor("part", "race")),
    ...slidesFor("part", "vit"),
  ],
  settings: {
    part: {
      kind: "choice",
      label: (text) => text.common.step,
      choices: ["patches", "similarity", "race", "vit"],
      names: (text) => text.grid.parts,
      default: "patches",
      place: "top",
      asChips: true,
    },
    shuffle: {
      kind: "number",
      label: (text) => text.grid.shuffle,
      range: limits.seed,
      default: 0,
      place: "own",
    },
    patch: {
      kind: "number",
      label: (text) => text.grid.patch,
      range: wholeRange(0, PATCHES - 1),
      default: (PATCHES - 1) / 2,
      place: "own",
    },
    ...runSettings,
    seed: { ...runSettings.seed, place: "own" },
    seeds: { ...seedsSetting, place: "own" },
  },
};
