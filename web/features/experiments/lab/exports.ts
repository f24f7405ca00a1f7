import type { Locale } from "../../../content/locale.ts";
import { tableAsNpy } from "../../../engine/table-files.ts";
import { readRows, sourceOf } from "../../../engine/tables.ts";
import { csvHeader, csvLines } from "../../../support/files/csv.ts";
import { type Export, fileNamed } from "../../../ui/controls/exports.ts";
import type { NamedChart } from "../../../ui/export/spec.ts";
import { pictureFacts } from "../comparison.ts";
import type { Outcome } from "../outcomes.ts";
import { measuredCharts } from "../results-view.ts";
import { experimentOf, type LabPlan } from "./experiment.ts";
import type { LabRun } from "./notebook.ts";
import type { LabNotes } from "./notes.ts";
import { ownNames } from "./options.ts";
import { replaySettings } from "./values.ts";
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

/** The charts of an earlier run, under its own settings and link. */
export function chartFiles(run: LabRun): Export[] {
  const { locale } = run.appearance;
  const make = async (at: number, format: number) => {
    const { plotFiles, onPaper } = await import("../../../ui/export/panel.ts");
    const appearance = onPaper(locale);
    const { comparison: plan, facts } = experimentOf(appearance, run.values);
    const outcomes = run.outcomes.map((each, index) => ({
      ...each,
      entrant: plan.entrants[index] ?? each.entrant,
    }));
    const origin = () => ({
      figure: "lab",
      title: locale.text.lab.title,
      facts: pictureFacts(locale, plan, facts()),
      settings: replaySettings(run.values),
      hasAddress: true,
    });
    const chart = measuredCharts({ appearance, plan, outcomes })[at] as NamedChart;
    return (plotFiles(chart, locale, origin)[format] as Export).make();
  };
  return measuredCharts(run).flatMap(({ name, chart }, at) =>
    ["svg", "png", "csv"].map((extension, format) => ({
      group: name,
      label: extension.toUpperCase(),
      fileName: fileNamed(chart.title, extension),
      make: () => make(at, format),
    })),
  );
}

export function exportsOf(run: LabRun, notes: LabNotes, isFinished = true): Export[] {
  const { appearance, plan, outcomes } = run;
  const { locale } = appearance;
  const text = locale.text.lab.files;
  const learned = outcomes.flatMap(({ entrant, table }) => (table ? [{ entrant, table }] : []));
  const report: Export = {
    label: text.report,
    fileName: text.reportFile,
    make: async () => (await import("./report.ts")).reportOf(run, notes.on(run.values)),
  };
  return [
    ...(isFinished ? [report] : []),
    {
      label: text.results,
      fileName: text.resultsFile,
      make: () => measurementsAsCsv(locale, plan, outcomes),
    },
    ...learned.map(({ entrant, table }) => ({
      label: learned.length > 1 ? `${text.table}: ${entrant.label}` : text.table,
      fileName: fileNamed(entrant.label, "npy"),
      make: () => tableAsNpy(sourceOf(readRows(sourceOf(table), 0, plan.shared.length))),
      remark: text.tableRemark,
    })),
  ];
}
