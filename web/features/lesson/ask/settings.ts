import type { FigureDefinition } from "../../../ui/elements/figure.ts";

export interface Values {
  question: string;
  answer: string;
}

export const LONGEST_QUESTION = 500;

export const definition: FigureDefinition<Values> = {
  name: "ask",
  title: (text) => text.ask.title,
  height: 420,
  settings: {
    question: {
      kind: "text",
      label: (text) => text.ask.question,
      longest: LONGEST_QUESTION,
      default: "",
      place: "own",
    },
    answer: {
      kind: "text",
      label: (text) => text.ask.answer,
      longest: 50,
      default: "",
      place: "own",
    },
  },
};
