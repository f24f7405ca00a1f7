import type { Locale } from "../content/locale.ts";
import type { Table, Task } from "../engine/types.ts";
import { TABLE_LENGTHS } from "../jobs/comparison.ts";
import { defaults } from "../wasm/generated/catalog.ts";
import { Trained } from "./trained.ts";

export const DEFAULT_STEPS = 500;

const { length, width, task, seed } = defaults.experiment;

export interface TrainedTable {
  table: Table;
  /** Training never reached the rows from this one on: they hold their random starting values. */
  trainedRows: number;
  task: Task;
}

export const trainedTable = new Trained<"comparison", TrainedTable>({
  kind: "comparison",
  quickPlan: () => ({
    schemes: ["learned"],
    seeds: [seed],
    steps: DEFAULT_STEPS,
    shared: { task, length },
  }),
  extract: ({ learnedTable }, { shared }) =>
    learnedTable && { table: learnedTable, trainedRows: shared.length, task: shared.task ?? task },
  words: (locale) => locale.text.schemes.trained,
});

/** The size of the table that the student has trained, or of the one on offer. */
export const trainedSize = (): { rows: number; columns: number } =>
  trainedTable.latest?.table ?? { rows: TABLE_LENGTHS * length, columns: width };

export const describeTable = (locale: Locale, { trainedRows, task }: TrainedTable): string =>
  locale.fill(locale.text.schemes.trained.origin, {
    last: trainedRows - 1,
    task: locale.text.lab.tasks[task],
  });
