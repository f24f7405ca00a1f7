import type { Locale } from "../../../content/locale.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import type { Look } from "../../../ui/elements/element.ts";
import { variantSeries } from "../../../ui/styles/schemes.ts";
import type { Comparison, Entrant } from "../comparison.ts";
import { presetEntrant } from "../entrants.ts";
import { seedsOf } from "../race/prediction.ts";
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

export function planOf(look: Look, values: Values): Comparison {
  const isMask = values.question === "mask";
  const preset = presetEntrant(look, isMask ? "none" : "sinusoidal");
  const entrants = Object.entries(variantsOf(look.locale, values.question)).map(
    ([id, [label, options]], index) => ({
      ...preset,
      ...(id === "usual" ? {} : variantSeries(look, index)),
      id,
      label,
      options: { ...preset.options, ...options },
    }),
  );
  // Without positions, a model needs longer to find the mask's leak.
  return { entrants, seeds: seedsOf(values), steps: isMask ? 600 : 300, shared: { length } };
}
