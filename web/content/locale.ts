import type { Problem } from "../engine/wasm/errors.ts";
import type { Separator } from "../support/numbers.ts";
import type { Strings } from "./generated/strings.ts";
import { contentOf } from "./index.ts";
import { languageFor } from "./languages.ts";
import type { Content } from "./outline.ts";

/**
 * A text's forms, by the plural category of its `{count}`. Portuguese counts 0 as "one", which reads
 * badly ("0 questão foi lida"), so a text whose count can be 0 also has a form for `none`.
 */
type Plural = { other: string } & Partial<Record<Intl.LDMLPluralRule | "none", string>>;

/** A string with `{named}` placeholders, or its plural forms. */
export type Template = string | Plural;

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const BYTE_UNITS = ["byte", "kilobyte", "megabyte", "gigabyte", "terabyte"];

/** Everything that depends on the reader's language: its content, and how it writes numbers. */
export class Locale {
  readonly content: Content;
  readonly decimal: Separator;
  /** As readers type it. A space, which French and Polish use, is understood in every language. */
  readonly thousands: Separator;
  /** Made on first use: it is slow to set up, and the first screen has no plural. */
  #plurals?: Intl.PluralRules;
  readonly #formats = new Map<string, Intl.NumberFormat>();

  constructor(readonly tag: string) {
    this.content = contentOf(tag);
    this.decimal = this.fixed(0.5).includes(",") ? "," : ".";
    this.thousands = this.decimal === "," ? "." : ",";
  }

  get text(): Strings {
    return this.content.strings;
  }

  #format(value: number, options: Intl.NumberFormatOptions): string {
    const key = JSON.stringify(options);
    const format =
      this.#formats.get(key) ??
      new Intl.NumberFormat(this.tag, {
        signDisplay: "negative",
        numberingSystem: "latn",
        ...options,
      });
    this.#formats.set(key, format);
    return format.format(value).replace("-", "−");
  }

  fixed(value: number, decimals = 2): string {
    return this.#format(value, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  }

  percent(share: number, decimals = 0): string {
    return this.#format(share, { style: "percent", maximumFractionDigits: decimals });
  }

  /** Whole numbers in full, others to a few digits, and tiny ones as a power of ten. */
  number(value: number, digits = 4): string {
    if (Number.isInteger(value) || Math.abs(value) >= 10 ** digits) return this.fixed(value, 0);
    if (Math.abs(value) >= 1e-4) return this.#format(value, { maximumSignificantDigits: digits });
    const [mantissa, exponent = ""] = value.toExponential(Math.min(digits - 1, 2)).split("e-");
    return `${this.number(Number(mantissa))} × 10⁻${[...exponent].map((digit) => SUPERSCRIPTS[Number(digit)]).join("")}`;
  }

  /** Two numbers, with as many more digits as it takes to show that they differ. */
  apart(first: number, second: number, digits: number): [string, string] {
    const both: [string, string] = [this.number(first, digits), this.number(second, digits)];
    return both[0] !== both[1] || first === second || digits > 16
      ? both
      : this.apart(first, second, digits + 1);
  }

  /** Large counts in words: "1 trillion". */
  compact(value: number): string {
    return value < 1e6
      ? this.number(value)
      : this.#format(value, { notation: "compact", compactDisplay: "long" });
  }

  bytes(count: number): string {
    const power = BYTE_UNITS.findLastIndex((_, power) => power === 0 || count >= 1000 ** power);
    return this.#format(count / 1000 ** power, {
      style: "unit",
      unit: BYTE_UNITS[power],
      unitDisplay: power === 0 ? "long" : "short", // the short form would be "64 byte"
      maximumSignificantDigits: 3,
    });
  }

  /** Where the decimal sign is a comma, semicolons part the numbers. */
  vector(values: ArrayLike<number>, decimals = 2): string {
    return `(${Array.from(values, (value) => this.fixed(value, decimals)).join(this.decimal === "," ? "; " : ", ")})`;
  }

  /** For a field: exact, and with no thousands separator to misread. */
  editable(value: number): string {
    return String(value).replace(".", this.decimal);
  }

  list(items: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
    return new Intl.ListFormat(this.tag, { type }).format(items);
  }

  #form(forms: Plural, count: number): string {
    this.#plurals ??= new Intl.PluralRules(this.tag);
    return forms[count === 0 ? "none" : this.#plurals.select(count)] ?? forms.other;
  }

  fill(template: Template, values: Record<string, string | number>): string {
    const form =
      typeof template === "string" ? template : this.#form(template, Number(values.count));
    return form.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === "number" ? this.number(value) : value;
    });
  }

  /** The sentences that apply, filled in and joined. */
  sentences(
    templates: (string | false | undefined)[],
    values: Record<string, string | number>,
  ): string {
    return this.fill(templates.filter(Boolean).join(" "), values);
  }

  /** Words a problem, from a setting or from the engine. */
  explain({ code, range, choices, found = "", line, cell }: Problem): string {
    const key = code === "out_of_range" && range?.whole ? "not_whole_in_range" : code;
    const place = line ? `${this.fill(this.text.questionFiles.atLine, { line })} ` : "";
    return (
      place +
      this.fill(this.text.problems[key], {
        position: cell?.position ?? "",
        column: cell?.column ?? "",
        found: found.replace("\n", "↵"),
        min: range?.min ?? "",
        max: range?.max ?? "",
        choices: this.list(choices ?? [], "disjunction"),
      })
    );
  }
}

const locales = new Map<string, Locale>();

/** In the page, it has text only once its language is loaded. */
export function localeFor(...tags: readonly (string | null | undefined)[]): Locale {
  const language = languageFor(...tags);
  const locale = locales.get(language) ?? new Locale(language);
  locales.set(language, locale);
  return locale;
}
