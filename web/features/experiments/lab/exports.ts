import { readRows, sourceOf } from "../../../engine/tables.ts";
import { type Export, fileNamed } from "../../../ui/controls/exports.ts";
import { tableAsNpy } from "../../checker/array-files/write.ts";
import { chartExports } from "../race/exports.ts";
import { measurementsAsCsv } from "./csv.ts";
import type { LabRun } from "./notebook.ts";
import type { LabNotes } from "./notes.ts";

export function exportsOf(run: LabRun, notes: LabNotes, isFinished = true): Export[] {
  const { look, plan, outcomes } = run;
  const { locale } = look;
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
    ...chartExports(run),
    ...learned.map(({ entrant, table }) => ({
      label: learned.length > 1 ? `${text.table}: ${entrant.label}` : text.table,
      fileName: fileNamed(entrant.label, "npy"),
      make: () => tableAsNpy(sourceOf(readRows(sourceOf(table), 0, plan.shared.length))),
      remark: text.tableRemark,
    })),
  ];
}
