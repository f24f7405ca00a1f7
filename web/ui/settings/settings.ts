import type { Strings } from "../../content/generated/strings.ts";
import { splitWords } from "../../engine/tokens/words.ts";
import type { Problem } from "../../engine/wasm/errors.ts";
import { limits } from "../../engine/wasm/generated/catalog.ts";
import { parseNumber } from "../../support/numbers.ts";
import type { Range } from "../../support/ranges.ts";
import { clamp, wholeRange } from "../../support/ranges.ts";

// A setting is declared once. Its control, attribute, URL parameter, validation and row in
// docs/settings.md all follow from the declaration.

/** A value, or a way to get it from the settings declared earlier and the reader's language. */
export type Depending<T, Values> = T | ((values: Values, text: Strings) => T);

interface Basics<T, Values> {
  label: (text: Strings) => string;
  default: Depending<T, Values>;
  /** Above the picture, below it, under "More options" (the default), or where the figure puts it. */
  place?: "top" | "main" | "more" | "own";
  /** A teacher's choice, which Reset keeps even when it came from a link. */
  lasting?: boolean;
  /** Setting it changes the view even if the value is the default, so a link keeps it. */
  opensView?: boolean;
  /** The control is hidden while this is false. */
  when?: (values: Values) => boolean;
}

export interface NumberSetting<Values> extends Basics<number, Values> {
  kind: "number";
  range: Depending<Range, Values>;
  /** A logarithmic slider stops at powers of two for whole numbers; a decimal one at powers of ten. */
  slider?: "linear" | "logarithmic" | "decimal";
}

export interface ChoiceSetting<T extends string, Values> extends Basics<T, Values> {
  kind: "choice";
  choices: readonly T[];
  /** Shows every choice at once, instead of a menu. */
  asChips?: boolean;
  /** Only a setting that has no control goes without. */
  names?: (text: Strings) => Record<T, string>;
}

/** One or more of the choices, written with commas between them. */
export interface ChoicesSetting<T extends string, Values> extends Basics<T[], Values> {
  kind: "choices";
  choices: readonly T[];
  names: (text: Strings) => Record<T, string>;
}

/** A sentence is limited in words too. */
type TextSetting<Values> = Basics<string, Values> &
  ({ kind: "sentence" } | { kind: "text"; longest: number }) & {
    /** A phone must not capitalize or correct it. */
    isVerbatim?: boolean;
  };

export type Setting<Values> =
  | NumberSetting<Values>
  | ChoiceSetting<string, Values>
  | ChoicesSetting<string, Values>
  | TextSetting<Values>;

type SettingFor<T, Values> = [T] extends [number]
  ? NumberSetting<Values>
  : [T] extends [(infer Choice extends string)[]]
    ? ChoicesSetting<Choice, Values>
    : string extends T
      ? TextSetting<Values>
      : ChoiceSetting<T & string, Values>;

export type Schema<Values> = { [Name in keyof Values]: SettingFor<Values[Name], Values> };

export type Name<Values> = keyof Values & string;

const LONGEST_SENTENCE = 20_000;

export type YesOrNo = "no" | "yes";

/** Spread this into a declaration to make it a switch. */
export const yesOrNo = {
  kind: "choice",
  choices: ["no", "yes"],
} as const;

export const settingsOf = <Values>(schema: Schema<Values>) =>
  Object.entries(schema) as [Name<Values>, Setting<Values>][];

export const evaluate = <T, Values>(
  given: Depending<T, Values>,
  values: Values,
  text: Strings,
): T => (given instanceof Function ? given(values, text) : given);

export type Parsed = { value: unknown } | { problem: Problem };

const readText = (written: string, longest: number): Parsed =>
  written.length > longest
    ? { problem: { code: "too_many_characters", range: wholeRange(0, longest) } }
    : { value: written };

function readSentence(written: string): Parsed {
  const parsed = readText(written, LONGEST_SENTENCE);
  if ("problem" in parsed || splitWords(written).length <= limits.tokens.max) return parsed;
  return { problem: { code: "too_many_words", range: limits.tokens } };
}

function readChoices(written: string, choices: readonly string[]): Parsed {
  const names = written
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  if (names.length === 0) return { problem: { code: "none_chosen" } };
  if (!names.every((name) => choices.includes(name)))
    return { problem: { code: "unknown_choice", choices } };
  return { value: choices.filter((choice) => names.includes(choice)) };
}

/** Validates a setting as it is written in an attribute or a link. */
export function read<Values>(
  setting: Setting<Values>,
  written: string,
  values: Values,
  text: Strings,
): Parsed {
  switch (setting.kind) {
    case "number": {
      const range = evaluate(setting.range, values, text);
      // "~20" asks for 20, or the nearest value in range.
      const value = written.startsWith("~")
        ? clamp(parseNumber(written.slice(1)), range)
        : parseNumber(written);
      const fits =
        value >= range.min && value <= range.max && (!range.whole || Number.isInteger(value));
      return fits ? { value } : { problem: { code: "out_of_range", range } };
    }
    case "choice": {
      const value = setting.choices.find(
        (choice) => choice.toLowerCase() === written.trim().toLowerCase(),
      );
      return value ? { value } : { problem: { code: "unknown_choice", choices: setting.choices } };
    }
    case "choices":
      return readChoices(written, setting.choices);
    case "text":
      return readText(written, setting.longest);
    case "sentence":
      return readSentence(written);
  }
}

export function defaultOf<Values>(
  setting: Setting<Values>,
  values: Values,
  text: Strings,
): unknown {
  if (setting.kind !== "number") return evaluate<unknown, Values>(setting.default, values, text);
  return clamp(evaluate(setting.default, values, text), evaluate(setting.range, values, text));
}
