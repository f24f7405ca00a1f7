import type { Locale } from "../../content/locale.ts";
import type { LabTask, Table } from "../../engine/types.ts";
import { constants, defaults } from "../../engine/wasm/generated/catalog.ts";
import { Trained } from "./trained.ts";

export const DEFAULT_STEPS = 500;

const { length, width, task, seed } = defaults.experiment;

export interface TrainedTable {
  table: Table;
  /** Training never reached the rows from this one on: they hold their random starting values. */
  trainedRows: number;
  task: LabTask;
}

export const trainedTable = new Trained<"entrantRun", TrainedTable>({
  kind: "entrantRun",
  quickPlan: () => ({
    options: { scheme: "learned", task, length, seed },
    steps: DEFAULT_STEPS,
    reportsTable: true,
  }),
  extract: ({ table }, { options }) =>
    table && { table, trainedRows: options.length, task: (options.task ?? task) as LabTask },
  words: (locale) => locale.text.schemes.trained,
});

/** The size of the table that the student has trained, or of the one on offer. */
export const trainedSize = (): { rows: number; columns: number } =>
  trainedTable.latest?.table ?? { rows: constants.longestInLengths * length, columns: width };

export const describeTable = (locale: Locale, { trainedRows, task }: TrainedTable): string =>
  locale.fill(locale.text.schemes.trained.origin, {
    last: trainedRows - 1,
    task: locale.text.lab.tasks[task],
  });
