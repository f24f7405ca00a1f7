import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { askedFirst, slidesFor } from "../../../ui/settings/shared-settings.ts";
import { type RunValues, runSettings, seedsSetting } from "../run-settings.ts";

const questions = ["join", "base", "scale", "cosine", "mask", "probe"] as const;

export type WhyQuestion = (typeof questions)[number];

export interface Values extends RunValues {
  question: WhyQuestion;
  steps: number;
  seeds: number;
}

export const definition: FigureDefinition<Values> = {
  name: "why",
  title: (text) => text.why.title,
  height: 600,
  controlsBeside: true,
  slides: askedFirst(slidesFor("question", ...questions)),
  settings: {
    question: {
      kind: "choice",
      label: (text) => text.lab.question,
      choices: questions,
      names: (text) => text.why.tabs,
      default: "join",
      place: "top",
      asChips: true,
    },
    steps: {
      kind: "number",
      label: (text) => text.lab.steps,
      // With fewer, no model has learned, and a verdict would compare nothing.
      range: wholeRange(300, 3000),
      // Without positions, a model needs longer to find the mask's leak.
      default: ({ question }) => (question === "mask" || question === "probe" ? 600 : 300),
    },
    ...runSettings,
    seeds: seedsSetting,
  },
};
