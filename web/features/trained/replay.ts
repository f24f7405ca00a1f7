import { sharedTrainer } from "../../engine/load.ts";
import { visit } from "../../runtime/host/visit.ts";
import { JobRun } from "../../runtime/jobs/job-run.ts";
import type { JobKind, PlanOf } from "../../runtime/jobs/runner.ts";
import { trainedTable } from "./table.ts";
import type { Trained } from "./trained.ts";
import { trainedWords } from "./words.ts";

const NO_ELEMENT = { isConnected: true, addController() {}, requestUpdate() {} };

async function replay<Kind extends JobKind, Value>(trained: Trained<Kind, Value>): Promise<void> {
  const { kind } = trained.recipe;
  const plan = visit.recall<PlanOf<Kind>>(`trained.${kind}`);
  if (!plan) return;
  const run = new JobRun(NO_ELEMENT, kind, (snapshot) => {
    // The reader may have trained another in the meantime.
    if (!trained.latest) trained.share(snapshot, plan);
    run.stop();
  });
  run.start(await sharedTrainer(), plan);
}

/** Trains again what the reader had trained before a reload. One seed gives one result. */
export const replayTraining = (): Promise<unknown> =>
  Promise.all([replay(trainedTable), replay(trainedWords)]);
