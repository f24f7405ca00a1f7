import { defaults, limits } from "../../../engine/wasm/generated/catalog.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { type YesOrNo, yesOrNo } from "../../../ui/settings/settings.ts";

export const examples = ["none", "paper", "split", "degrees", "column"] as const;

const axes = ["infer", "0", "1", "2"] as const;

export interface Values {
  example: (typeof examples)[number];
  stated: YesOrNo;
  base: number;
  axis: (typeof axes)[number];
}

// The student's own table is no setting: it never goes into a link.
export const definition: FigureDefinition<Values> = {
  name: "checker",
  title: (text) => text.checker.title,
  height: 700,
  settings: {
    example: {
      kind: "choice",
      label: (text) => text.checker.example,
      choices: examples,
      names: (text) => text.checker.examples,
      default: "column",
      place: "own",
      asChips: true,
    },
    stated: { ...yesOrNo, label: (text) => text.checker.stated, default: "no" },
    base: {
      kind: "number",
      label: (text) => text.checker.base,
      range: limits.meantBase,
      default: defaults.table.encoding.base,
      when: ({ stated }) => stated === "yes",
    },
    axis: {
      kind: "choice",
      label: (text) => text.checker.axis,
      choices: axes,
      names: (text) => ({ infer: text.checker.infer, 0: "0", 1: "1", 2: "2" }),
      default: "infer",
    },
  },
};
