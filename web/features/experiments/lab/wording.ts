import type { Locale } from "../../../content/locale.ts";
import type { Entrant } from "../comparison.ts";
import { type Fact, type Facts, runFacts } from "../comparison.ts";
import type { LabPlan } from "./experiment.ts";
import { type OptionName, options, ownNames } from "./options.ts";

// A run's settings, in words.

const LONGEST_TAG = 36;

function printed(locale: Locale, name: OptionName, value: string | number): string {
  // Enough digits that two values never read as one.
  if (typeof value === "number") return locale.number(value, 15);
  const option = options[name];
  if (option.kind !== "choice") return value;
  const names: Record<string, string> = option.names?.(locale.text) ?? locale.text.lab.switches;
  return names[value] ?? value;
}

/** An option and its value, short enough for a legend. */
export function tagOf(locale: Locale, name: OptionName, value: string | number): string {
  const tags: Partial<Record<OptionName, string>> = locale.text.lab.tags;
  const whole = printed(locale, name, value);
  return locale.fill(tags[name] ?? `${options[name].label(locale.text)} {value}`, {
    value: whole.length > LONGEST_TAG ? `${whole.slice(0, LONGEST_TAG)}…` : whole,
  });
}

/** What an entrant ran with. Undefined where its scheme has no use for the option. */
export const optionOf = ({ shared }: LabPlan, entrant: Entrant, name: OptionName) =>
  options[name].fromEngine({ ...shared, ...entrant.options });

export function factsOf(locale: Locale, plan: LabPlan): Facts {
  const text = locale.text.lab;
  const { entrants, shared, sample, language } = plan;
  const factOf = (name: OptionName, value: string | number | undefined): Fact[] =>
    value === undefined ? [] : [[options[name].label(locale.text), printed(locale, name, value)]];
  const valuesOf = (name: OptionName) => [
    ...new Set(entrants.flatMap((entrant) => optionOf(plan, entrant, name) ?? [])),
  ];
  const varying = ownNames.filter((name) => valuesOf(name).length > 1);
  const agreed = (Object.keys(options) as OptionName[]).filter((name) => !varying.includes(name));
  const common: Fact[] = [
    [text.task, text.tasks[shared.task]],
    ...(sample ? [[text.sample, text.samples[sample]] as Fact] : []),
    ...(language ? [[text.sampleLanguage, language] as Fact] : []),
    ...runFacts(locale, plan),
    ...agreed.flatMap((name) => factOf(name, valuesOf(name)[0])),
  ];
  const own = entrants.map((entrant) =>
    varying.flatMap((name) => factOf(name, optionOf(plan, entrant, name))),
  );
  return { common, own };
}
