import { limits } from "../../engine/generated/catalog.ts";
import type { FigureDefinition } from "../../ui/figure.ts";

export interface Values {
  seed: number;
}

export const definition: FigureDefinition<Values> = {
  name: "quiz",
  title: (text) => text.quiz.title,
  height: 560,
  settings: {
    seed: { kind: "number", label: (text) => text.quiz.seed, range: limits.seed, default: 1 },
  },
};
