import { outline } from "../../../content/index.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { assignmentSettings } from "../assignment-settings.ts";
import type { Feedback } from "../feedback.ts";

export interface Values {
  question: Lowercase<string>;
  feedback: Feedback;
}

export const definition: FigureDefinition<Values> = {
  name: "check",
  title: (text) => text.quiz.checkTitle,
  height: 260,
  settings: {
    question: {
      kind: "choice",
      label: (text) => text.quiz.questions,
      choices: outline.questionIds as Values["question"][],
      default: "why-positions",
      place: "own",
    },
    feedback: assignmentSettings.feedback,
  },
};
