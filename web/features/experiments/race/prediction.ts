import { css, html, nothing, type TemplateResult } from "lit";
import type { Strings } from "../../../content/generated/strings.ts";
import type { Locale } from "../../../content/locale.ts";
import { defaults, limits } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import { button } from "../../../ui/controls/buttons.ts";
import { status } from "../../../ui/controls/messages.ts";
import { type YesOrNo, yesOrNo } from "../../../ui/settings/settings.ts";

// An experiment asks for a prediction, runs, and says whether the numbers bore it out.

const GUESSES = ["a", "b", "c"] as const;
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

export interface Asked {
  ask: string;
  brief: string;
  guesses: Record<Guess, string>;
}

export interface Verdict {
  sentences: string[];
  /** The prediction that the numbers bear out, if one does. */
  borneOut?: Guess;
}

export const raceStyles = css`
  .ask { font-size: 1.125em; font-weight: 650; line-height: 1.3; }
  .brief, .verdict { max-width: 50em; font-size: 0.9375em; }
  .asked { padding-top: 0.8em; }
  :host([data-task]) .asked { padding: 0; border: 0; background: none; }
  :host([data-task]) .guesses .quiet { display: none; }
  .verdict:not(:empty) { max-width: none; padding: 0.6em 0.75em; border-radius: 8px; background: var(--panel); }
  .guesses button { padding-block: 0.4em; text-align: left; }
  .scores td { text-align: right; }
  .scores thead th:not(:first-child) { text-align: right; }
  .scores small { display: block; color: var(--muted); }
`;

/** The question, with its guesses until the run starts, and then with the one that was made. */
export function predictionPanel(
  locale: Locale,
  { ask, brief, guesses }: Asked,
  { prediction, run }: Omit<RunValues, "seed">,
  predict: (prediction: Prediction) => void,
): TemplateResult {
  const text = locale.text.lab;
  const choose = () => html`<fieldset>
    <legend class="label">${text.predictFirst}</legend>
    <div class="buttons guesses">
      ${GUESSES.map((guess) => button(guesses[guess], () => predict(guess)))}
      ${button(text.justTrain, () => predict("none"), "quiet")}
    </div>
  </fieldset>`;
  const recall =
    prediction === "none"
      ? nothing
      : html`<p class="brief"><b>${text.prediction}:</b> ${guesses[prediction]}</p>`;
  return html`<div class="asked stack tight"><p class="ask">${ask}</p><p class="brief">${brief}</p>${run === "no" ? choose() : recall}</div>`;
}

/** Empty until there is a verdict, so that a screen reader hears it arrive. */
export function verdictLine(
  locale: Locale,
  verdict: Verdict | undefined,
  prediction: Prediction,
): unknown {
  const [first, ...rest] = verdict?.sentences ?? [];
  const { held, surprised } = locale.text.lab.verdicts;
  const judgement =
    prediction === "none" ? [] : [prediction === verdict?.borneOut ? held : surprised];
  return status(
    locale,
    "verdict",
    first && html`<b>${first}</b> ${[...rest, ...judgement].join(" ")}`,
  );
}
