import type { Strings } from "../../../content/generated/strings.ts";
import { contentOf, languages } from "../../../content/index.ts";
import type { Scheme } from "../../../engine/types.ts";
import { constants, defaults, limits, tasks } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { askedFirst, slidesFor } from "../../../ui/settings/shared-settings.ts";
import { DEFAULT_STEPS } from "../../trained/table.ts";
import { runSettings, seedsSetting } from "../run-settings.ts";
import { DIGITS_OF_PI } from "../task-picture.ts";
import { entrantSchemes, MOST_ENTRANTS } from "./entrant-list.ts";
import { resolveAll } from "./entrants.ts";
import { sharedOf } from "./experiment.ts";
import { options } from "./options.ts";
import { inspectedAt } from "./probes.ts";
import { isOffMainPath, labSchemes, questions, samples, type Values, views } from "./values.ts";

/** Past this, a run takes too long on a phone to feel live. */
const MOST_STEPS = 10_000;
const LONGEST_LIST = 100_000;

const start = defaults.experiment;

/** For a text, the end of it, which training never saw. */
function exampleSequence(values: Values): string {
  const { length, text: corpus } = sharedOf(values);
  if (corpus === undefined) return DIGITS_OF_PI.slice(0, length);
  const ending = corpus.trimEnd().slice(-2 * length) + (values.sample === "records" ? "\n" : "");
  return [...ending].slice(-length).join("");
}

/** The layers and heads of the model whose attention is shown. */
function inspectedShape(values: Values, text: Strings): { layers: number; heads: number } {
  const all = values.question === "free" ? resolveAll(values, text) : [];
  const schemes = all.map(({ scheme }) => scheme);
  return all[inspectedAt(schemes, values)]?.values ?? sharedOf(values);
}

export const definition: FigureDefinition<Values> = {
  name: "lab",
  title: (text) => text.lab.title,
  height: 560,
  controlsBeside: true,
  slides: askedFirst(slidesFor("question", "record", "longer")),
  settings: {
    question: {
      kind: "choice",
      label: (text) => text.lab.question,
      choices: questions,
      names: (text) => text.lab.tabs,
      default: "record",
      place: "own",
    },
    prediction: runSettings.prediction,
    run: runSettings.run,
    schemes: {
      kind: "choices",
      label: (text) => text.lab.schemes,
      choices: labSchemes,
      names: (text) => text.schemes.names,
      default: ["sinusoidal", "learned", "rope"] as Scheme[],
      place: "own",
    },
    entrants: {
      kind: "text",
      label: (text) => text.lab.entrants,
      longest: LONGEST_LIST,
      default: "",
      place: "own",
    },
    task: {
      kind: "choice",
      label: (text) => text.lab.task,
      choices: tasks.filter((task) => task !== "who"),
      names: (text) => text.lab.tasks,
      default: start.task,
      place: "own",
    },
    sample: {
      kind: "choice",
      label: (text) => text.lab.sample,
      choices: samples,
      names: (text) => text.lab.samples,
      default: "prose",
      place: "own",
    },
    language: {
      kind: "choice",
      label: (text) => text.lab.sampleLanguage,
      choices: languages as Values["language"][],
      default: (_, text) =>
        languages.find((tag) => contentOf(tag).strings === text) as Values["language"],
      place: "own",
    },
    text: {
      kind: "text",
      label: (text) => text.lab.ownText,
      longest: limits.text.max,
      default: "",
      place: "own",
    },
    steps: {
      kind: "number",
      label: (text) => text.lab.steps,
      range: wholeRange(1, MOST_STEPS),
      default: DEFAULT_STEPS,
      slider: "logarithmic",
      place: "own",
    },
    ...options,
    seed: { ...runSettings.seed, when: isOffMainPath },
    seeds: { ...seedsSetting, when: isOffMainPath },
    view: {
      kind: "choice",
      label: (text) => text.lab.view,
      choices: views,
      default: ({ question }) =>
        question === "free" ? "position" : question === "positions" ? "answers" : "table",
      place: "own",
    },
    model: {
      kind: "choice",
      label: (text) => text.lab.model,
      choices: entrantSchemes,
      default: "learned",
      place: "own",
    },
    variant: {
      kind: "number",
      label: (text) => text.lab.variant,
      range: wholeRange(1, MOST_ENTRANTS),
      default: 1,
      place: "own",
    },
    layer: {
      kind: "number",
      label: (text) => text.lab.layer,
      range: (values, text) => wholeRange(1, inspectedShape(values, text).layers),
      default: 1,
      place: "own",
    },
    head: {
      kind: "number",
      label: (text) => text.lab.head,
      range: (values, text) => wholeRange(1, inspectedShape(values, text).heads),
      default: 1,
      place: "own",
    },
    sequence: {
      kind: "text",
      label: (text) => text.lab.sequence,
      longest: constants.longestByDefault,
      default: exampleSequence,
      place: "own",
    },
  },
};
