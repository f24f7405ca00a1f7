import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";

export interface Values {
  turn: number;
}

export const definition: FigureDefinition<Values> = {
  name: "helix",
  title: (text) => text.helix.title,
  height: 560,
  controlsBeside: true,
  settings: {
    turn: {
      kind: "number",
      label: (text) => text.helix.turn,
      range: wholeRange(0, 360),
      default: 30,
      slider: "linear",
      place: "main",
    },
  },
};
