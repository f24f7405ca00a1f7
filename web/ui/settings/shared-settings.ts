import type { Strings } from "../../content/generated/strings.ts";
import { limits } from "../../wasm/generated/catalog.ts";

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
