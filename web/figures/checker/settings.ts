import type { FigureDefinition } from "../../ui/elements/figure.ts";

export const examples = ["none", "paper", "split", "degrees", "column"] as const;

export interface Values {
  example: (typeof examples)[number];
}

// The student's own table is no setting: it never goes into a link.
export const definition: FigureDefinition<Values> = {
  name: "checker",
  title: (text) => text.checker.title,
  opening: { example: "column" },
  height: 700,
  settings: {
    example: {
      kind: "choice",
      label: (text) => text.checker.example,
      choices: examples,
      names: (text) => text.checker.examples,
      default: "none",
      place: "own",
      asChips: true,
    },
  },
};
