import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from "lit";
import type { Engine } from "../engine/engine.ts";
import { defaults } from "../engine/generated/catalog.ts";
import {
  type ComparisonPlan,
  type ComparisonSnapshot,
  TABLE_LENGTHS,
} from "../engine/jobs/comparison.ts";
import type { Table, Task } from "../engine/types.ts";
import { button } from "./buttons.ts";
import { notice } from "./element.ts";
import type { Locale } from "./locale.ts";
import { Training } from "./training.ts";

export const DEFAULT_STEPS = 500;

const { length, width, task, seed } = defaults.experiment;
const QUICK_PLAN: ComparisonPlan = {
  schemes: ["learned"],
  seeds: [seed],
  steps: DEFAULT_STEPS,
  shared: { task, length },
};

export interface TrainedTable {
  table: Table;
  /** Training never reached the rows from this one on: they hold their random starting values. */
  trainedRows: number;
  task: Task;
}

let latest: TrainedTable | undefined;
const listeners = new Set<() => void>();

/** Offers the learned table of a finished run to the other figures on the page. */
export function shareTable({ learnedTable }: ComparisonSnapshot, { shared }: ComparisonPlan): void {
  if (!learnedTable) return;
  latest = { table: learnedTable, trainedRows: shared.length, task: shared.task ?? task };
  for (const listener of listeners) listener();
}

/** The size of the table that the student has trained, or of the one on offer. */
export const trainedSize = (): { rows: number; columns: number } =>
  latest?.table ?? { rows: TABLE_LENGTHS * length, columns: width };

export const describeTable = (locale: Locale, { trainedRows, task }: TrainedTable): string =>
  locale.fill(locale.text.schemes.trained.origin, {
    last: trainedRows - 1,
    task: locale.text.lab.tasks[task],
  });

/** Gives a figure the table that the student trained last, or an offer to train one. */
export class TrainedTableLink implements ReactiveController {
  readonly #training: Training<"comparison">;

  constructor(
    host: ReactiveControllerHost,
    private readonly onChange: () => void,
  ) {
    this.#training = new Training(host, "comparison", (snapshot, plan) => {
      shareTable(snapshot, plan);
      this.#training.stop();
    });
    host.addController(this);
  }

  get current(): TrainedTable | undefined {
    return latest;
  }

  hostConnected(): void {
    listeners.add(this.onChange);
  }

  hostDisconnected(): void {
    listeners.delete(this.onChange);
  }

  offer(engine: Engine, locale: Locale): TemplateResult {
    const text = locale.text.schemes.trained;
    const { status, snapshot, problem } = this.#training;
    return html`<div class="card stack">
      <p>${text.missing}</p>
      <div class="training buttons">
        ${button(text.trainNow, () => status === "running" || this.#training.start(engine, QUICK_PLAN), "primary")}
        ${
          status === "running"
            ? html`<div class="progress"><progress max=${QUICK_PLAN.steps} value=${snapshot?.step ?? 0} aria-label=${locale.text.common.training.progress}></progress></div>`
            : nothing
        }
      </div>
      ${problem ? notice(locale.explain(problem)) : nothing}
    </div>`;
  }
}
