import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";

export interface Values {
  goal: number;
}

// Students' work is no setting: it never goes into a link.
export const definition: FigureDefinition<Values> = {
  name: "class",
  title: (text) => text.class.title,
  height: 700,
  settings: {
    goal: {
      kind: "number",
      label: (text) => text.class.goal,
      range: wholeRange(1, 100),
      default: 70,
    },
  },
};
