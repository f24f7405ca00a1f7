import type { FixedScheme, Layout } from "../../../engine/types.ts";
import { defaults, fixedSchemes, layouts, limits } from "../../../engine/wasm/generated/catalog.ts";
import type { Range } from "../../../support/ranges.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { dimensionsSetting, schemeSetting } from "../../../ui/settings/shared-settings.ts";
import { trainedSize } from "../../trained/table.ts";
import { deepestZoom, spanOf } from "./zoom.ts";

export interface Values {
  scheme: FixedScheme | "learned";
  layout: Layout;
  base: number;
  positions: number;
  dimensions: number;
  row: number;
  column: number;
  zoom: number;
  top: number;
  left: number;
}

const isSinusoidal = ({ scheme }: Values) => scheme === "sinusoidal";

function widths(values: Values): Range {
  if (values.scheme === "learned") return wholeRange(1, trainedSize().columns);
  return isSinusoidal(values) && values.layout === "tensor2tensor"
    ? limits.twoPairs
    : limits.dimensions;
}

export const definition: FigureDefinition<Values> = {
  name: "heatmap",
  title: (text) => text.heatmap.title,
  controlsBeside: true,
  height: 620,
  settings: {
    scheme: {
      ...schemeSetting,
      choices: [...fixedSchemes, "learned"],
      default: "sinusoidal",
    },
    layout: {
      kind: "choice",
      label: (text) => text.heatmap.layout,
      choices: layouts,
      names: (text) => text.schemes.layouts,
      default: defaults.table.encoding.layout,
      when: isSinusoidal,
    },
    base: {
      kind: "number",
      label: (text) => text.common.base,
      range: limits.base,
      default: defaults.table.encoding.base,
      slider: "logarithmic",
      when: isSinusoidal,
    },
    positions: {
      kind: "number",
      label: (text) => text.common.positions,
      range: ({ scheme }) =>
        scheme === "learned" ? wholeRange(1, trainedSize().rows) : limits.positions,
      default: 64,
      slider: "logarithmic",
      place: "main",
    },
    dimensions: {
      ...dimensionsSetting,
      range: widths,
      default: 64,
      place: "main",
    },
    row: {
      kind: "number",
      label: (text) => text.common.position,
      range: ({ positions }) => wholeRange(0, positions - 1),
      default: 20,
    },
    column: {
      kind: "number",
      label: (text) => text.common.dimension,
      range: ({ dimensions }) => wholeRange(0, dimensions - 1),
      default: 10,
    },
    zoom: {
      kind: "number",
      label: (text) => text.heatmap.zoom,
      range: ({ positions, dimensions }) => wholeRange(0, deepestZoom(positions, dimensions)),
      default: 0,
      place: "own",
    },
    top: {
      kind: "number",
      label: (text) => text.heatmap.top,
      range: ({ positions, zoom }) => wholeRange(0, positions - spanOf(positions, zoom)),
      default: 0,
      place: "own",
    },
    left: {
      kind: "number",
      label: (text) => text.heatmap.left,
      range: ({ dimensions, zoom }) => wholeRange(0, dimensions - spanOf(dimensions, zoom)),
      default: 0,
      place: "own",
    },
  },
};
