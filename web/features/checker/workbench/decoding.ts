// A tiny language model learns three sentences by heart, and then finishes them from a padded batch.

import type { Engine } from "../../../engine/engine.ts";
import type { Experiment } from "../../../engine/experiments.ts";
import { rowOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { DECODING_STEPS, type Values } from "./settings.ts";
import { PROMPTS } from "./trials.ts";

export const COLUMNS = PROMPTS.width + DECODING_STEPS;
const TRAINING = { steps: 60, batch: 4, copies: 12 };

/** It sees each sentence alone, from position 0, as a model in training does. */
export function trainedOn(
  engine: Engine,
  sentences: string[],
  scheme: Values["scheme"],
): Experiment {
  const lines = sentences.map((sentence) => `${sentence.padEnd(COLUMNS, ".")}\n`);
  const text = lines.join("").repeat(TRAINING.copies);
  const { batch, steps } = TRAINING;
  const model = engine.experiment({ task: "text", text, scheme, length: COLUMNS, batch });
  model.train(steps);
  return model;
}

export interface Decoded {
  /** The sentence's letters, without padding: the prompt's, and then the model's. */
  letters: string[];
  /** The id that each letter was read at. The last was never read. */
  ids: number[];
  isRight: boolean;
}

/**
 * Greedy decoding, with one table of ids for each step. Attention skips padding and never looks
 * ahead, so reading a row's real tokens again, each at the id that it first had, gives just what
 * a key-value cache would. A row ends early at an id that the model has no position for.
 */
export function decode(model: Experiment, sentences: string[], steps: Table[]): Decoded[] {
  const isPosition = (id: number) =>
    Number.isInteger(id) && id >= 0 && id < model.longestEvaluation;
  return PROMPTS.padding.map((padding, row) => {
    const sentence = sentences[row] ?? "";
    const letters = [...sentence].slice(0, PROMPTS.width - padding);
    const ids: number[] = [];
    for (const [step, table] of steps.entries()) {
      ids.push(...rowOf(table, row).slice(step === 0 ? padding : 0));
      if (!ids.every(isPosition)) break;
      const answers = [...model.answer(letters.join(""), ids).probabilities];
      letters.push(answers.reduce((best, each) => (each[1] > best[1] ? each : best))[0]);
    }
    return { letters, ids, isRight: letters.join("") === sentence };
  });
}
