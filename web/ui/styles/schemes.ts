import type { Scheme } from "../../engine/types.ts";
import type { Series } from "../chart/spec.ts";
import type { Appearance } from "../elements/element.ts";
import { palettes } from "./palette.ts";

/**
 * One colour a scheme, for the light theme and the dark, and a dash so that colour is never alone.
 * Teal, orange and purple are left to meaning, position and sum.
 */
const STYLES: Record<Scheme, [light: string, dark: string, dash: number[]]> = {
  none: ["#6b7380", "#a3acb8", [2, 3]],
  index: ["#6d4c41", "#c9ada3", [10, 3]],
  fraction: ["#827a00", "#d6cd5a", [4, 4]],
  binary: ["#0083a0", "#62d0ea", [10, 3, 2, 3]],
  sinusoidal: ["#c2187a", "#ff8ac8", []],
  learned: ["#0a63c9", "#6fb0ff", [8, 3]],
  random: ["#5f7a00", "#b5d655", [2, 2]],
  rope: ["#0b8a4b", "#5fd695", [6, 2, 2, 2]],
  alibi: ["#b3261e", "#ff8078", [12, 5]],
  t5: ["#34497a", "#a9bce6", [5, 2, 1, 2, 1, 2]],
  table: ["#3d3000", "#f2e6b3", [3, 2, 9, 2]],
  formula: ["#3d3000", "#f2e6b3", [3, 2, 9, 2]],
  sinusoidal2d: ["#7d1450", "#ffc4e3", [9, 2]],
  rope2d: ["#08522e", "#b3f0cf", [12, 2, 2, 2]],
  lstm: ["#1c2128", "#e6e9ed", [14, 3, 3, 3]],
};

export function schemeSeries(
  { locale, palette }: Appearance,
  scheme: Scheme,
): Required<Pick<Series, "label" | "colour" | "dash">> {
  const [light, dark, dash] = STYLES[scheme];
  return {
    label: locale.text.schemes.names[scheme],
    colour: palette === palettes.dark ? dark : light,
    dash,
  };
}

const VARIANTS: [light: string, dark: string, dash: number[]][] = [
  ["#1c2128", "#e6e9ed", [7, 3]],
  ["#3f6b8f", "#9cc3e0", [10, 6]],
  ["#7a6a00", "#d9c96a", [10, 3, 2, 3]],
  ["#8a4b3a", "#e0b0a3", [4, 4]],
  ["#4d6b4a", "#a9cca5", [14, 4]],
];

/** For entrants that share a scheme: the first keeps the scheme's own look, and others take these. */
export function variantSeries(
  { palette }: Appearance,
  index: number,
): Required<Pick<Series, "colour" | "dash">> {
  const [light, dark, dash] = VARIANTS[index % VARIANTS.length] as (typeof VARIANTS)[number];
  return { colour: palette === palettes.dark ? dark : light, dash };
}
