import type { Locale } from "../../../content/locale.ts";
import { csvHeader, csvLines } from "../../../support/files/csv.ts";
import type { Outcome } from "../outcomes.ts";
import { ownNames } from "./options.ts";
import type { LabPlan } from "./plan.ts";
import { optionOf } from "./wording.ts";

/** Columns are only ever added at the end. An option's column is named as its setting is. */
export function measurementsAsCsv(locale: Locale, plan: LabPlan, outcomes: Outcome[]): Blob {
  const { shared, steps, sample = "", language = "" } = plan;
  const rows = outcomes.flatMap(({ entrant, measurements }) => {
    const settings = [
      entrant.label,
      sample,
      steps,
      shared.length,
      language,
      ...ownNames.map((name) => optionOf(plan, entrant, name) ?? ""),
    ];
    return measurements.map(({ seed, step, length, from, accuracy, loss }) => [
      shared.task,
      entrant.options.scheme,
      seed,
      step,
      length,
      from,
      accuracy,
      loss,
      ...settings,
    ]);
  });
  const header = csvHeader(
    [...locale.text.lab.csvColumns, "language", ...ownNames],
    locale.decimal,
  );
  return new Blob([header, csvLines(rows, locale.decimal)], { type: "text/csv" });
}
