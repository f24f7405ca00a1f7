import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { dimensionsSetting, slidesFor } from "../../../ui/settings/shared-settings.ts";

export interface Values {
  positions: number;
  dimensions: number;
  position: number;
  offset: number;
  pair: number;
}

export const definition: FigureDefinition<Values> = {
  name: "distance",
  title: (text) => text.distance.title,
  height: 600,
  controlsBeside: true,
  slides: slidesFor("position", "1", "5", "9"),
  settings: {
    positions: {
      kind: "number",
      label: (text) => text.common.positions,
      range: wholeRange(8, 256),
      default: 16,
      slider: "logarithmic",
      place: "own",
    },
    dimensions: {
      ...dimensionsSetting,
      range: { ...limits.dimensions, min: 2, max: 1024 },
      default: 64,
      place: "own",
    },
    position: {
      kind: "number",
      label: (text) => text.distance.position,
      range: ({ positions }) => wholeRange(0, positions - 1),
      default: 1,
      slider: "linear",
      place: "main",
    },
    offset: {
      kind: "number",
      label: (text) => text.distance.offset,
      range: ({ positions, position }) => wholeRange(-position, positions - 1 - position),
      default: 3,
      slider: "linear",
      place: "main",
    },
    pair: {
      kind: "number",
      label: (text) => text.waves.pair,
      range: ({ dimensions }) => wholeRange(0, Math.floor(dimensions / 2) - 1),
      default: 5,
      place: "own",
    },
  },
};
