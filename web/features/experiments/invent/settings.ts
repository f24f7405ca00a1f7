import { LONGEST_FORMULA } from "../../../engine/formula/compile.ts";
import { defaults, limits } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { askedFirst, dimensionsSetting } from "../../../ui/settings/shared-settings.ts";
import { type RunValues, runSettings, seedsSetting } from "../run-settings.ts";

/** Formulas to start from. */
export const STARTS = {
  paper: "sin(p / 10000**(2*i/d)) if j % 2 == 0 else cos(p / 10000**(2*i/d))",
  bits: "(p >> j) & 1",
  zigzag: "2 * abs(p / 2**(j/2) % 2 - 1) - 1",
  bump: "exp(-(p - j)**2 / 8)",
};

const tasks = ["form", "previous", "reverse"] as const;

export interface Values extends RunValues {
  formula: string;
  positions: number;
  dimensions: number;
  task: (typeof tasks)[number];
  seeds: number;
}

export const definition: FigureDefinition<Values> = {
  name: "invent",
  title: (text) => text.invent.title,
  height: 900,
  controlsBeside: true,
  slides: [{}, ...askedFirst()],
  settings: {
    formula: {
      kind: "text",
      label: (text) => text.invent.formula,
      longest: LONGEST_FORMULA,
      isVerbatim: true,
      default: STARTS.paper,
      place: "own",
    },
    positions: {
      kind: "number",
      label: (text) => text.common.positions,
      range: limits.words,
      default: 32,
    },
    dimensions: {
      ...dimensionsSetting,
      range: wholeRange(4, limits.width.max),
      default: defaults.experiment.width,
    },
    task: {
      kind: "choice",
      label: (text) => text.lab.task,
      choices: tasks,
      names: (text) => text.lab.tasks,
      default: "form",
    },
    ...runSettings,
    seeds: seedsSetting,
  },
};
