import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { askedFirst, slidesFor } from "../../../ui/settings/shared-settings.ts";
import { type RunValues, runSettings, seedsSetting } from "../run-settings.ts";

const questions = ["join", "base", "scale", "cosine", "mask"] as const;

export type WhyQuestion = (typeof questions)[number];

export interface Values extends RunValues {
  question: WhyQuestion;
  seeds: number;
}

export const definition: FigureDefinition<Values> = {
  name: "why",
  title: (text) => text.why.title,
  height: 600,
  controlsBeside: true,
  slides: askedFirst(slidesFor("question", "join", "base", "scale", "cosine", "mask")),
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
    ...runSettings,
    seeds: seedsSetting,
  },
};
