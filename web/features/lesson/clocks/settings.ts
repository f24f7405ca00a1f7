import { constants } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { slidesFor } from "../../../ui/settings/shared-settings.ts";

export const stages = ["clocks", "waves", "table", "bits"] as const;

/** As far as the bits can count. */
export const POSITIONS = 1 << constants.clockCount;

export interface Values {
  stage: (typeof stages)[number];
  position: number;
}

export const definition: FigureDefinition<Values> = {
  name: "clocks",
  title: (text) => text.clocks.title,
  height: 600,
  controlsBeside: true,
  slides: slidesFor("stage", "clocks", "waves", "table"),
  settings: {
    stage: {
      kind: "choice",
      label: (text) => text.clocks.stage,
      choices: stages,
      names: (text) => text.clocks.stages,
      default: "clocks",
      place: "own",
    },
    position: {
      kind: "number",
      label: (text) => text.common.position,
      range: wholeRange(0, POSITIONS - 1),
      default: 4,
      slider: "linear",
      place: "own",
    },
  },
};
