import type { Locale } from "../../../content/locale.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { schemeSeries, variantSeries } from "../../../ui/styles/schemes.ts";
import type { Comparison, Entrant } from "../comparison.ts";
import { type ComparisonExperiment, comparing, presetEntrant } from "../comparison.ts";
import type { Verdict } from "../experiment.ts";
import type { Outcome } from "../outcomes.ts";
import { accuracyOf, CLOSE_ACCURACY, duel, finderOf, stepsOf, withScores } from "../outcomes.ts";
import { seedsOf } from "../run-settings.ts";
import type { Values, WhyQuestion } from "./settings.ts";

const { length, width, base } = defaults.experiment;

/** What sets an entrant apart, by its id. "usual" has the scheme's own colour. */
type Variants = Record<string, [label: string, options: Partial<Entrant["options"]>]>;

function variantsOf(locale: Locale, question: WhyQuestion): Variants {
  const { entrants: names } = locale.text.why;
  const ofBase = (base: number): Variants[string] => [
    locale.fill(names.base, { base: locale.compact(base) }),
    { base },
  ];
  const variants: Record<WhyQuestion, Variants> = {
    join: { usual: [names.added, {}], other: [names.concatenated, { join: "concatenate" }] },
    base: {
      one: ofBase(1),
      two: ofBase(2),
      hundred: ofBase(100),
      usual: ofBase(base),
      huge: ofBase(1e8),
    },
    scale: {
      tiny: ["× 1/d", { embeddingScale: 1 / width }],
      small: ["× 1/√d", { embeddingScale: width ** -0.5 }],
      usual: ["× 1", {}],
      other: ["× √d", { embeddingScale: width ** 0.5 }],
    },
    cosine: {
      usual: [names.pairs, {}],
      other: [names.sines, { scheme: "formula", formula: `sin(p / ${base}**(j/d))` }],
    },
    mask: {
      usual: [names.unmasked, { layers: 2 }],
      // Next to each other, the two slow models go to different workers.
      deep: [names.twoLayers, { causal: true, layers: 2 }],
      shallow: [names.oneLayer, { causal: true }],
    },
    probe: {
      usual: [names.nope, { layers: 2 }],
      masked: [names.maskedNope, { causal: true, layers: 2 }],
      sinusoidal: [names.maskedSinusoids, { scheme: "sinusoidal", causal: true, layers: 2 }],
      rope: [names.maskedRope, { scheme: "rope", causal: true, layers: 2 }],
    },
  };
  return variants[question];
}

/** Both sides of these learn the task, so they can differ only in speed. */
const isAboutSpeed = (question: WhyQuestion) => question === "join" || question === "cosine";

function planOf(appearance: Appearance, values: Values): Comparison {
  const { question } = values;
  const preset = presetEntrant(
    appearance,
    question === "mask" || question === "probe" ? "none" : "sinusoidal",
  );
  const entrants = Object.entries(variantsOf(appearance.locale, question)).map(
    ([id, [label, options]], index) => ({
      ...preset,
      ...(id === "usual"
        ? {}
        : id === options.scheme
          ? schemeSeries(appearance, options.scheme)
          : variantSeries(appearance, index)),
      id,
      label,
      options: { ...preset.options, ...options },
    }),
  );
  return {
    entrants,
    seeds: seedsOf(values),
    steps: values.steps,
    shared: { length },
    judgedBy: question === "probe" ? "probe" : isAboutSpeed(question) ? "speed" : "accuracy",
  };
}

/** From seed to seed the steps vary by half or more, so less than this factor shows nothing. */
const MATTERS = 2.5;
/** A model that ignores order scores about 0.25 on `previous`. */
const KNOWS_ORDER = 0.6;

/** The mean error of always guessing the middle position. */
const BLIND_ERROR = length / 4;
/** Position counts as readable where the probe's error is at most this. */
const READABLE = 0.75 * BLIND_ERROR;

function probeVerdict(locale: Locale, outcomes: Outcome[]): Verdict {
  const { probe: text, questions, unclear } = locale.text.why;
  const find = finderOf(outcomes);
  const errorOf = (id: string) => find(id).byDepth.at(-1)?.median ?? BLIND_ERROR;
  const isReadable = (id: string) => errorOf(id) <= READABLE;
  if (["sinusoidal", "rope"].some((id) => accuracyOf(find(id)) < KNOWS_ORDER))
    return { sentences: [unclear] };
  const borneOut = !isReadable("sinusoidal") ? "b" : isReadable("rope") ? "a" : "c";
  const sentences = [questions.probe.verdicts[borneOut]];
  if (isReadable("masked") && !isReadable("usual")) sentences.push(text.leak);
  return { borneOut, sentences: [...sentences, locale.fill(text.blind, { error: BLIND_ERROR })] };
}

function borneOutOf(question: WhyQuestion, outcomes: Outcome[]): Verdict["borneOut"] {
  const find = finderOf(outcomes);
  const works = (id: string) => accuracyOf(find(id)) >= KNOWS_ORDER;
  if (question === "mask")
    return works("usual") ? "c" : works("shallow") || works("deep") ? "b" : "a";
  if (isAboutSpeed(question)) return duel(find("usual"), find("other"), MATTERS);
  if (question === "scale") {
    const lead = accuracyOf(find("usual")) - accuracyOf(find("other"));
    return lead > CLOSE_ACCURACY ? "a" : lead < -CLOSE_ACCURACY ? "b" : "c";
  }
  if (!works("usual")) return undefined;
  return ["two", "hundred", "huge"].every(works) ? "c" : works("huge") ? "b" : "a";
}

export function verdictOf(locale: Locale, question: WhyQuestion, outcomes: Outcome[]): Verdict {
  if (question === "probe") return probeVerdict(locale, outcomes);
  const text = locale.text.why;
  const borneOut = borneOutOf(question, outcomes);
  const isTimed = (outcome: Outcome) => isAboutSpeed(question) && stepsOf(outcome) < Infinity;
  const timed = outcomes
    .filter(isTimed)
    .map((each) => locale.fill(text.atStep, { name: each.entrant.label, steps: stepsOf(each) }));
  const scored = outcomes.filter((each) => !isTimed(each));
  const sentences = [borneOut ? text.questions[question].verdicts[borneOut] : text.unclear];
  if (timed.length > 0) sentences.push(locale.fill(text.solved, { list: locale.list(timed) }));
  if (scored.length > 0)
    sentences.push(locale.fill(text.scored, { list: withScores(locale, scored, accuracyOf) }));
  return { borneOut, sentences };
}

export function experimentOf(appearance: Appearance, values: Values): ComparisonExperiment {
  const { locale } = appearance;
  const { question } = values;
  return {
    ...comparing(locale, planOf(appearance, values), (outcomes) =>
      verdictOf(locale, question, outcomes),
    ),
    question,
    asked: locale.text.why.questions[question],
  };
}
