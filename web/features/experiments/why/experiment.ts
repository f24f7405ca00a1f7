import type { Locale } from "../../../content/locale.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { variantSeries } from "../../../ui/styles/schemes.ts";
import type { Comparison, Entrant } from "../comparison.ts";
import { type ComparisonExperiment, comparing, presetEntrant } from "../comparison.ts";
import type { Verdict } from "../experiment.ts";
import type { Outcome } from "../outcomes.ts";
import { accuracyOf, duel, finderOf, stepsOf } from "../outcomes.ts";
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
  };
  return variants[question];
}

function planOf(appearance: Appearance, values: Values): Comparison {
  const isMask = values.question === "mask";
  const preset = presetEntrant(appearance, isMask ? "none" : "sinusoidal");
  const entrants = Object.entries(variantsOf(appearance.locale, values.question)).map(
    ([id, [label, options]], index) => ({
      ...preset,
      ...(id === "usual" ? {} : variantSeries(appearance, index)),
      id,
      label,
      options: { ...preset.options, ...options },
    }),
  );
  // Without positions, a model needs longer to find the mask's leak.
  return { entrants, seeds: seedsOf(values), steps: isMask ? 600 : 300, shared: { length } };
}

/** From seed to seed the steps vary by half or more, so less than this factor shows nothing. */
const MATTERS = 2.5;
/** A model that ignores order scores about 0.25 on `previous`. */
const KNOWS_ORDER = 0.6;

function borneOutOf(question: WhyQuestion, outcomes: Outcome[]): Verdict["borneOut"] {
  const find = finderOf(outcomes);
  const works = (id: string) => accuracyOf(find(id)) >= KNOWS_ORDER;
  if (question === "mask")
    return works("usual") ? "c" : works("shallow") || works("deep") ? "b" : "a";
  if (question !== "base") return duel(find("usual"), find("other"), MATTERS);
  if (!works("usual")) return undefined;
  return ["two", "hundred", "huge"].every(works) ? "c" : works("huge") ? "b" : "a";
}

export function verdictOf(locale: Locale, question: WhyQuestion, outcomes: Outcome[]): Verdict {
  const text = locale.text.why;
  const borneOut = borneOutOf(question, outcomes);
  const standing = (isSolved: boolean, heading: string, each: string) => {
    const some = outcomes.filter((outcome) => stepsOf(outcome) < Infinity === isSolved);
    const items = some.map((outcome) =>
      locale.fill(each, {
        name: outcome.entrant.label,
        steps: isSolved ? stepsOf(outcome) : 0,
        accuracy: locale.percent(accuracyOf(outcome)),
      }),
    );
    return some.length > 0 ? [locale.fill(heading, { list: locale.list(items) })] : [];
  };
  return {
    borneOut,
    sentences: [
      borneOut ? text.questions[question].verdicts[borneOut] : text.unclear,
      ...standing(true, text.solved, text.atStep),
      ...standing(false, text.unsolved, text.endedAt),
    ],
  };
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
