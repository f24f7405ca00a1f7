import type { Strings } from "../../content/generated/strings.ts";
import { limits } from "../../engine/wasm/generated/catalog.ts";

// Settings that several figures have. Spread one into a declaration, and add what differs.

export const schemeSetting = {
  kind: "choice",
  label: (text: Strings) => text.common.scheme,
  names: (text: Strings) => text.schemes.names,
} as const;

export const dimensionsSetting = {
  kind: "number",
  label: (text: Strings) => text.common.dimensions,
  range: limits.embeddingWidth,
  slider: "logarithmic",
} as const;

export const sentenceSetting = {
  kind: "sentence",
  label: (text: Strings) => text.common.sentence,
} as const;

/** A slide for each of these values of one setting. */
export const slidesFor = (name: string, ...values: string[]): Record<string, string>[] =>
  values.map((value) => ({ [name]: value }));

/** An experiment takes two slides: its question, and its run. */
export const askedFirst = (slides: Record<string, string>[] = [{}]): Record<string, string>[] =>
  slides.flatMap((slide) => slidesFor("run", "no", "yes").map((run) => ({ ...slide, ...run })));
