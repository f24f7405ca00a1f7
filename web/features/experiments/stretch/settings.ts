import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { type YesOrNo, yesOrNo } from "../../../ui/settings/settings.ts";
import { askedFirst, slidesFor } from "../../../ui/settings/shared-settings.ts";
import { type RunValues, runSettings } from "../run-settings.ts";
import { MOST_TIMES, type Scaling, scalings } from "./job.ts";

export interface Values extends RunValues {
  factor: number;
  scaling: Scaling;
  tuned: YesOrNo;
}

export const definition: FigureDefinition<Values> = {
  name: "stretch",
  title: (text) => text.stretch.title,
  height: 520,
  controlsBeside: true,
  slides: [
    ...askedFirst(),
    ...slidesFor("scaling", "linear", "ntk", "yarn").map((slide) => ({ ...slide, run: "yes" })),
  ],
  settings: {
    factor: {
      kind: "number",
      label: (text) => text.stretch.factor,
      range: wholeRange(1, MOST_TIMES),
      default: MOST_TIMES,
      slider: "linear",
      place: "own",
    },
    scaling: {
      kind: "choice",
      label: (text) => text.stretch.scaling,
      choices: scalings,
      names: (text) => text.stretch.scalings,
      default: "none",
      place: "own",
    },
    tuned: { ...yesOrNo, label: (text) => text.stretch.tuned, default: "no", place: "own" },
    ...runSettings,
    seed: { ...runSettings.seed, place: "own" },
  },
};
