import type { LabTask, Scheme } from "../../engine/types.ts";
import type { RunValues } from "../../ui/race/prediction.ts";
import { schemes } from "../../wasm/generated/catalog.ts";
import type { OptionValues } from "./options.ts";

export const questions = ["positions", "layout", "longer", "free"] as const;
export const samples = ["prose", "code", "records", "own"] as const;
export const views = ["position", "length", "table", "attention", "answers"] as const;

/** The lab has no table or formula of the reader's to hand over. */
export const labSchemes: Scheme[] = schemes.filter(
  (scheme) => scheme !== "table" && scheme !== "formula",
);

export type Guided = Exclude<(typeof questions)[number], "free">;

export interface Values extends OptionValues, RunValues {
  question: (typeof questions)[number];
  schemes: Scheme[];
  task: LabTask;
  sample: (typeof samples)[number];
  /** Of the built-in texts. A run pins it, so that a change of language does not end the run. */
  language: Uncapitalize<string>;
  text: string;
  steps: number;
  seeds: number;
  view: (typeof views)[number];
  model: Scheme;
  layer: number;
  head: number;
  sequence: string;
}
