import type { Strings } from "../../content/generated/strings.ts";
import { defaults, limits } from "../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../support/ranges.ts";
import { type YesOrNo, yesOrNo } from "../../ui/settings/settings.ts";

// The settings that every experiment has.

export const GUESSES = ["a", "b", "c"] as const;
/** Past this, a run takes too long on a phone to feel live. */
const MOST_SEEDS = 5;

export type Guess = (typeof GUESSES)[number];
export type Prediction = Guess | "none";

export interface RunValues {
  prediction: Prediction;
  run: YesOrNo;
  seed: number;
}

export const runSettings = {
  prediction: {
    kind: "choice",
    label: (text: Strings) => text.lab.prediction,
    choices: ["none", ...GUESSES],
    default: "none",
    place: "own",
  },
  run: { ...yesOrNo, label: (text: Strings) => text.lab.run, default: "no", place: "own" },
  seed: {
    kind: "number",
    label: (text: Strings) => text.common.seed,
    range: { ...limits.seed, max: limits.seed.max - MOST_SEEDS },
    default: defaults.experiment.seed,
  },
} as const;

export const seedsSetting = {
  kind: "number",
  label: (text: Strings) => text.lab.seeds,
  range: wholeRange(1, MOST_SEEDS),
  default: 1,
} as const;

export const seedsOf = ({ seed, seeds }: { seed: number; seeds: number }): number[] =>
  Array.from({ length: seeds }, (_, index) => seed + index);
