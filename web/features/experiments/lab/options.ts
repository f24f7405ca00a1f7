import { LONGEST_FORMULA } from "../../../engine/formula/compile.ts";
import type { ExperimentOptions, Scheme, Task } from "../../../engine/types.ts";
import {
  defaults,
  joins,
  limits,
  pairings,
  presets,
} from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import {
  type ChoiceSetting,
  type NumberSetting,
  type Setting,
  type YesOrNo,
  yesOrNo,
} from "../../../ui/settings/settings.ts";
import { listOf } from "./entrant-list.ts";

/** The settings that an option's range, or whether it shows, may depend on. */
interface Context {
  question: string;
  schemes: Scheme[];
  entrants: string;
  task: Task;
  width: number;
  heads: number;
}

type EngineName = keyof typeof defaults.experiment | "formula";
export type EngineOptions = Partial<ExperimentOptions>;

interface ToEngine<Value> {
  toEngine(value: Value, scheme?: Scheme): EngineOptions;
  /** The value that a model ran with; undefined if its scheme has no use for the option. */
  fromEngine(options: EngineOptions): Value | undefined;
}
type NumberOption = NumberSetting<Context> & ToEngine<number>;
type ChoiceOption<Value extends string> = ChoiceSetting<Value, Context> & ToEngine<Value>;

/** Past this, a step takes too long on a phone to feel live. */
const LONGEST_TRAINING = 64;

const reads = (scheme: Scheme, name: EngineName) =>
  (presets[scheme].options as readonly string[]).includes(name);

/** An option that no scheme names as its own is the model's, and so applies to all. */
const uses = (scheme: Scheme | undefined, name: EngineName) =>
  (scheme && reads(scheme, name)) ||
  !Object.keys(presets).some((each) => reads(each as Scheme, name));

/** An option that goes to the engine under this name. It shows in free play, if a scheme uses it. */
const plain = <Value>(name: EngineName, start: Value) => ({
  default: start,
  when: (context: Context) =>
    context.question === "free" && listOf(context).entries.some(({ scheme }) => uses(scheme, name)),
  toEngine: (value: Value): EngineOptions => ({ [name]: value }),
  fromEngine: (options: EngineOptions) =>
    uses(options.scheme, name) ? ((options[name] ?? start) as Value) : undefined,
});

const numberOption = (
  name: keyof typeof defaults.experiment,
  setting: Pick<NumberOption, "label" | "range"> & Partial<NumberOption>,
): NumberOption => ({
  kind: "number",
  ...plain(name, Number(defaults.experiment[name])),
  ...setting,
});

const choiceOption = <Value extends string>(
  name: keyof typeof defaults.experiment,
  setting: Pick<ChoiceOption<Value>, "label" | "choices" | "names">,
): ChoiceOption<Value> => ({
  kind: "choice",
  ...plain(name, defaults.experiment[name] as Value),
  ...setting,
});

const mask: ChoiceOption<YesOrNo> = {
  ...yesOrNo,
  label: (text) => text.lab.mask,
  default: "no",
  when: ({ question, task }) => question === "free" && task !== "text",
  toEngine: (value) => ({ causal: value === "yes" }),
  fromEngine: ({ causal, task }) => (causal || task === "text" ? "yes" : "no"),
};

const formula: Extract<Setting<Context>, { kind: "text" }> & ToEngine<string> = {
  kind: "text",
  label: (text) => text.lab.formula,
  longest: LONGEST_FORMULA,
  isVerbatim: true,
  place: "own",
  ...plain("formula", "sin(p * (j + 1) / 5)"),
  toEngine: (value, scheme) => (uses(scheme, "formula") ? { formula: value } : {}),
};

const pairsOf = ({ width, heads }: Pick<Context, "width" | "heads">) =>
  Math.max(1, Math.floor(width / heads / 2));

/**
 * Free play's options. An entry here gives a control, an attribute, a URL parameter, a field in each
 * entrant's editor, and a column in the CSV and the report.
 */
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
  pairing: choiceOption("pairing", {
    label: (text) => text.lab.pairing,
    choices: pairings,
    names: (text) => text.schemes.pairings,
  }),
  pairs: numberOption("rotaryDimensions", {
    label: (text) => text.lab.pairs,
    range: (context) => wholeRange(1, pairsOf(context)),
    default: limits.width.max,
    toEngine: (pairs) => ({ rotaryDimensions: 2 * pairs }),
    fromEngine: ({ scheme, rotaryDimensions, ...shape }) => {
      if (!uses(scheme, "rotaryDimensions")) return undefined;
      return rotaryDimensions
        ? rotaryDimensions / 2
        : pairsOf({ ...defaults.experiment, ...shape });
    },
  }),
  join: choiceOption("join", {
    label: (text) => text.lab.join,
    choices: joins,
    names: (text) => text.lab.joins,
  }),
  scale: numberOption("embeddingScale", {
    label: (text) => text.lab.scale,
    range: limits.embeddingScale,
  }),
  formula,
};

export type OptionName = keyof typeof options;

export type OptionValues = {
  [Name in OptionName]: Parameters<(typeof options)[Name]["toEngine"]>[0];
};

/** What an entrant can set for itself. The length is the examples', and all get the same ones. */
export const ownNames: OptionName[] = (Object.keys(options) as OptionName[]).filter(
  (name) => name !== "length",
);

export const engineOptionsOf = (values: OptionValues, scheme?: Scheme): EngineOptions =>
  Object.assign(
    {},
    ...Object.entries(options).map(([name, { toEngine }]) =>
      toEngine(values[name as OptionName] as never, scheme),
    ),
  );
