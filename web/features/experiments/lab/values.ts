import type { LabTask, Scheme } from "../../../engine/types.ts";
import type { RunValues } from "../run-settings.ts";
import { entrantSchemes } from "./entrant-list.ts";
import type { OptionValues } from "./options.ts";
import { options } from "./options.ts";

/** `layout` is `record` with a frozen table as a control. */
export const questions = ["record", "longer", "free", "layout", "positions"] as const;
export const samples = ["prose", "code", "records", "own"] as const;
export const views = ["position", "length", "table", "attention", "answers"] as const;

/** The schemes that can be picked by name. A formula also needs its text. */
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

/** The lesson asks two questions. The others, and the seeds, are offered from free play on. */
export const isOffMainPath = ({ question }: Values): boolean =>
  question !== "record" && question !== "longer";

/** The settings that run this again. Defaults are written too, or a teacher's attributes would stand in. */
export function replaySettings(values: Values): Record<string, string> {
  const { question, task, sample } = values;
  const corpus = task === "text" ? ["sample", sample === "own" ? "text" : "language"] : [];
  const free = ["schemes", "entrants", "task", ...corpus, "steps", ...Object.keys(options)];
  const names = ["question", ...(question === "free" ? free : []), "seed", "seeds"];
  const written = names.map((name) => [name, String(values[name as keyof Values])]);
  return { ...Object.fromEntries(written), run: "yes" };
}
