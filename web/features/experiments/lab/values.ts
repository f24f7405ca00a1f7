import type { LabTask, Scheme } from "../../../engine/types.ts";
import type { RunValues } from "../race/prediction.ts";
import { entrantSchemes } from "./entrant-list.ts";
import type { OptionValues } from "./options.ts";

export const questions = ["positions", "layout", "longer", "free"] as const;
export const samples = ["prose", "code", "records", "own"] as const;
export const views = ["position", "length", "table", "attention", "answers"] as const;

/** Those that a name alone describes. */
export const labSchemes: Scheme[] = entrantSchemes.filter((scheme) => scheme !== "formula");

export type Guided = Exclude<(typeof questions)[number], "free">;

export interface Values extends OptionValues, RunValues {
  question: (typeof questions)[number];
  schemes: Scheme[];
  entrants: string;
  task: LabTask;
  sample: (typeof samples)[number];
  /** Of the built-in texts. A run pins it, so that a change of language does not end the run. */
  language: Uncapitalize<string>;
  text: string;
  steps: number;
  seeds: number;
  view: (typeof views)[number];
  model: Scheme;
  /** Which of the entrants with the scheme `model`, from 1. */
  variant: number;
  layer: number;
  head: number;
  sequence: string;
}
