import type { Strings } from "../../../content/generated/strings.ts";
import type { Locale } from "../../../content/locale.ts";
import type { Problem } from "../../../engine/wasm/errors.ts";
import { clamp } from "../../../support/ranges.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { defaultOf, evaluate, read, type Setting } from "../../../ui/settings/settings.ts";
import { variantSeries } from "../../../ui/styles/schemes.ts";
import type { Entrant } from "../comparison.ts";
import { presetEntrant } from "../comparison.ts";
import { type Entry, listOf } from "./entrant-list.ts";
import { engineOptionsOf, type OptionName, options, ownNames } from "./options.ts";
import type { Values } from "./values.ts";
import { tagOf } from "./wording.ts";

/** How many looks `variantSeries` has. Past them, its colours come again with other dashes. */
const VARIANT_LOOKS = 5;

/** An entry, with the lab's values wherever it has none of its own. */
export interface Resolved extends Entry {
  values: Values;
  /** The options that make a difference to it. */
  used: OptionName[];
  /** By the name of the option that was refused. */
  problems: Map<string, Problem>;
}

export const settingOf = (name: OptionName) => options[name] as Setting<Values>;

/**
 * The value of an option that the entrant does not set. If the lab leaves it at its default, the default
 * is worked out again for this entrant, since it may depend on the entrant's own width.
 */
function inherited(name: OptionName, lab: Values, values: Values, text: Strings): unknown {
  const [setting, value] = [settingOf(name), lab[name]];
  if (value === defaultOf(setting, lab, text)) return defaultOf(setting, values, text);
  return setting.kind === "number"
    ? clamp(Number(value), evaluate(setting.range, values, text))
    : value;
}

export function resolve(entry: Entry, lab: Values, text: Strings): Resolved {
  const values = { ...lab, entrants: entry.scheme };
  const used = ownNames.filter((name) => settingOf(name).when?.(values) ?? true);
  const problems = new Map<string, Problem>();
  for (const name of Object.keys(entry.own)) {
    if (!ownNames.includes(name as OptionName))
      problems.set(name, { code: "unknown_choice", choices: ownNames });
  }
  for (const name of ownNames) {
    const written = used.includes(name) ? entry.own[name] : undefined;
    const parsed = written === undefined ? undefined : read(settingOf(name), written, values, text);
    if (parsed && "problem" in parsed) problems.set(name, parsed.problem);
    const value = parsed && "value" in parsed ? parsed.value : inherited(name, lab, values, text);
    Object.assign(values, { [name]: value });
  }
  return { ...entry, values, used, problems };
}

export const resolveAll = (lab: Values, text: Strings): Resolved[] =>
  listOf(lab).entries.map((entry) => resolve(entry, lab, text));

/** Its scheme, and what sets it apart from the lab's options or from others of that scheme. */
function labelOf(locale: Locale, entry: Resolved, all: Resolved[], lab: Values): string {
  const kin = all.filter(({ scheme }) => scheme === entry.scheme);
  const differs = (name: OptionName) =>
    (name in entry.own && entry.values[name] !== lab[name]) ||
    kin.some(
      (other) =>
        (name in other.own || name in entry.own) && other.values[name] !== entry.values[name],
    );
  const tags = entry.used.filter(differs).map((name) => tagOf(locale, name, entry.values[name]));
  return [locale.text.schemes.names[entry.scheme], ...tags].join(", ");
}

/** How many times the item at `at` has occurred so far, itself included. */
const countUpTo = <Item>(items: readonly Item[], at: number) =>
  items.slice(0, at + 1).filter((item) => item === items[at]).length;

/** The first of each scheme keeps the scheme's id and look. */
export function entrantsOf(appearance: Appearance, all: Resolved[], lab: Values): Entrant[] {
  const schemes = all.map(({ scheme }) => scheme);
  const labels = all.map((entry) => labelOf(appearance.locale, entry, all, lab));
  let variants = 0;
  const nextLook = () => {
    const index = variants++;
    const { dash } = variantSeries(appearance, index + Math.floor(index / VARIANT_LOOKS));
    return { ...variantSeries(appearance, index), dash };
  };
  return all.map(({ scheme, values }, at) => {
    const preset = presetEntrant(appearance, scheme);
    const [variant, copy] = [countUpTo(schemes, at), countUpTo(labels, at)];
    return {
      ...preset,
      ...(variant > 1 && { id: `${scheme}-${variant}`, ...nextLook() }),
      label: `${labels[at]}${copy > 1 ? ` (${copy})` : ""}`,
      options: { ...engineOptionsOf(values, scheme), ...preset.options },
    };
  });
}
