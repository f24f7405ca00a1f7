import type { GrammarLanguage } from "../../../engine/tokens/grammar.ts";
import type { Trainer } from "../../../engine/trainer.ts";
import type { Table } from "../../../engine/types.ts";
import type { Job } from "../../../runtime/jobs/job.ts";

export const WHO_CHECKPOINTS = 20;
export const WHO_STEPS_IN_A_CHECKPOINT = 25;
const STEPS_IN_A_PIECE = 5;

export interface WhoOptions {
  language: GrammarLanguage;
  scheme: "none" | "sinusoidal";
  seed: number;
}

export interface WhoSnapshot {
  /** On sentences that training never draws: at the start, and at each checkpoint. */
  accuracies: number[];
  weights: Table;
}

export function whoTraining(
  engine: Trainer,
  options: WhoOptions,
): Job<WhoSnapshot, Record<never, never>> {
  const model = engine.experiment({ ...options, task: "who" });
  const accuracies = [model.accuracy()];

  function* work(): Generator<"checkpoint" | undefined> {
    while (accuracies.length <= WHO_CHECKPOINTS) {
      for (let done = 0; done < WHO_STEPS_IN_A_CHECKPOINT; done += STEPS_IN_A_PIECE) {
        model.train(STEPS_IN_A_PIECE);
        yield;
      }
      accuracies.push(model.accuracy());
      if (accuracies.length <= WHO_CHECKPOINTS) yield "checkpoint";
    }
  }

  return {
    work: work(),
    queries: {},
    snapshot: () => ({ accuracies: [...accuracies], weights: model.weights() }),
    dispose: model.dispose,
  };
}

export const jobs = { whoTraining };

declare module "../../../runtime/jobs/runner.ts" {
  interface Jobs {
    whoTraining: typeof whoTraining;
  }
}
