import { limits } from "../../engine/generated/catalog.ts";
import type { FigureDefinition } from "../../ui/figure.ts";
import { DEFAULT_SEED } from "../../ui/question/view.ts";

export interface Values {
  mode: "questions" | "practice";
  seed: number;
  round: number;
}

export const definition: FigureDefinition<Values> = {
  name: "quiz",
  title: (text) => text.quiz.title,
  height: 720,
  settings: {
    mode: {
      kind: "choice",
      label: (text) => text.worked.mode,
      choices: ["questions", "practice"],
      names: (text) => text.quiz.modes,
      default: "questions",
      place: "main",
      asChips: true,
    },
    seed: {
      kind: "number",
      label: (text) => text.quiz.seed,
      range: limits.seed,
      default: DEFAULT_SEED,
    },
    round: {
      kind: "number",
      label: (text) => text.practice.round,
      range: { ...limits.seed, min: 1 },
      default: 1,
      when: ({ mode }) => mode === "practice",
    },
  },
};
