import type { ExperimentOptions, Pairing, Scheme, Task } from "../../engine/types.ts";
import { wholeRange } from "../../support/ranges.ts";
import {
  type ChoiceSetting,
  type NumberSetting,
  type YesOrNo,
  yesOrNo,
} from "../../ui/settings/settings.ts";
import { defaults, limits, pairings, presets } from "../../wasm/generated/catalog.ts";

/** The settings that an option's range, or whether it shows, may depend on. */
interface Context {
  question: string;
  schemes: Scheme[];
  task: Task;
  width: number;
  heads: number;
}

type EngineName = keyof typeof defaults.experiment;
interface ToEngine<Value> {
  toEngine(value: Value): Partial<ExperimentOptions>;
}
type NumberOption = NumberSetting<Context> & ToEngine<number>;
type ChoiceOption<Value extends string> = ChoiceSetting<Value, Context> & ToEngine<Value>;

/** Past this, a step takes too long on a phone to feel live. */
const LONGEST_TRAINING = 64;

const reads = (scheme: Scheme, name: EngineName) =>
  (presets[scheme].options as readonly string[]).includes(name);

/** In free play; and an option that only some schemes read waits for one of them. */
const whenUsed =
  (name: EngineName) =>
  ({ question, schemes }: Context): boolean =>
    question === "free" &&
    (schemes.some((scheme) => reads(scheme, name)) ||
      !Object.keys(presets).some((scheme) => reads(scheme as Scheme, name)));

/** A number that goes to the engine under this name, and starts at the engine's default. */
const numberOption = (
  name: EngineName,
  setting: Pick<NumberOption, "label" | "range"> & Partial<NumberOption>,
): NumberOption => ({
  kind: "number",
  default: Number(defaults.experiment[name]),
  when: whenUsed(name),
  toEngine: (value) => ({ [name]: value }),
  ...setting,
});

const mask: ChoiceOption<YesOrNo> = {
  ...yesOrNo,
  label: (text) => text.lab.mask,
  default: "no",
  when: ({ question, task }) => question === "free" && task !== "text",
  toEngine: (value) => ({ causal: value === "yes" }),
};

const pairing: ChoiceOption<Pairing> = {
  kind: "choice",
  label: (text) => text.lab.pairing,
  choices: pairings,
  names: (text) => text.schemes.pairings,
  default: defaults.experiment.pairing,
  when: whenUsed("pairing"),
  toEngine: (value) => ({ pairing: value }),
};

/** Free play's options. An entry here gives a control, an attribute, a URL parameter and a run. */
export const options = {
  length: numberOption("length", {
    label: (text) => text.lab.length,
    range: { ...limits.trainingLength, max: LONGEST_TRAINING },
  }),
  width: numberOption("width", { label: (text) => text.lab.width, range: limits.width }),
  heads: numberOption("heads", { label: (text) => text.lab.heads, range: limits.heads }),
  layers: numberOption("layers", { label: (text) => text.lab.layers, range: limits.layers }),
  rate: numberOption("learningRate", {
    label: (text) => text.lab.rate,
    range: limits.learningRate,
  }),
  mask,
  base: numberOption("base", {
    label: (text) => text.lab.base,
    range: limits.base,
    slider: "decimal",
  }),
  pairing,
  pairs: numberOption("rotaryDimensions", {
    label: (text) => text.lab.pairs,
    range: ({ width, heads }) => wholeRange(1, Math.max(1, Math.floor(width / heads / 2))),
    default: limits.width.max,
    toEngine: (pairs) => ({ rotaryDimensions: 2 * pairs }),
  }),
};

export type OptionValues = {
  [Name in keyof typeof options]: Parameters<(typeof options)[Name]["toEngine"]>[0];
};

export const engineOptionsOf = (values: OptionValues): Partial<ExperimentOptions> =>
  Object.assign(
    {},
    ...Object.entries(options).map(([name, { toEngine }]) =>
      toEngine(values[name as keyof OptionValues] as never),
    ),
  );
