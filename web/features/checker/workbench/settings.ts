import type { Strings } from "../../../content/generated/strings.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { type Exercise, exercises, starterOf } from "./code.ts";

export const DECODING_STEPS = 8;
const LONGEST_CODE = 20_000;

/** Each exercise's code is the setting of its name. */
export interface Values extends Record<Exercise, string> {
  exercise: Exercise;
  scheme: "learned" | "rope";
  step: number;
}

const codeSetting = (exercise: Exercise) =>
  ({
    kind: "text",
    label: (text: Strings) => text.workbench.code[exercise],
    longest: LONGEST_CODE,
    default: (_: Values, text: Strings) => starterOf(exercise, text),
    place: "own",
  }) as const;

// No setting runs the code, so neither can a link.
export const definition: FigureDefinition<Values> = {
  name: "workbench",
  title: (text) => text.workbench.title,
  height: 620,
  settings: {
    exercise: {
      kind: "choice",
      label: (text) => text.workbench.exercise,
      choices: exercises,
      names: (text) => text.workbench.exercises,
      default: "rope",
      place: "top",
      asChips: true,
    },
    sinusoids: codeSetting("sinusoids"),
    rope: codeSetting("rope"),
    "position-ids": codeSetting("position-ids"),
    scheme: {
      kind: "choice",
      label: (text) => text.workbench.decoding.model,
      choices: ["learned", "rope"],
      names: (text) => text.workbench.decoding.models,
      default: "learned",
      place: "own",
    },
    step: {
      kind: "number",
      label: (text) => text.workbench.decoding.step,
      range: wholeRange(1, DECODING_STEPS),
      default: DECODING_STEPS,
      slider: "linear",
      place: "own",
    },
  },
};
