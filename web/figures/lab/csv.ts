import type { Locale } from "../../content/locale.ts";
import { csvHeader, csvLines } from "../../formats/csv.ts";
import type { Outcome } from "../../jobs/outcomes.ts";
import type { LabPlan } from "./plan.ts";

export function measurementsAsCsv(locale: Locale, { shared }: LabPlan, outcomes: Outcome[]): Blob {
  const rows = outcomes.flatMap(({ entrant, measurements }) =>
    measurements.map(({ seed, step, length, from, accuracy, loss }) => [
      shared.task,
      entrant.options.scheme,
      seed,
      step,
      length,
      from,
      accuracy,
      loss,
    ]),
  );
  return new Blob(
    [csvHeader(locale.text.lab.csvColumns, locale.decimal), csvLines(rows, locale.decimal)],
    { type: "text/csv" },
  );
}
