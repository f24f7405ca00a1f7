import { readCorpus } from "../../../engine/tokens/corpus.ts";
import type { SkipGram, Trainer } from "../../../engine/trainer.ts";
import type { Table } from "../../../engine/types.ts";
import type { Job } from "../../../runtime/jobs/job.ts";

export const WORD_CHECKPOINTS = 20;
const TOKENS_IN_A_PIECE = 500;

export interface WordVectors {
  vocabulary: string[];
  vectors: Table;
}

export interface WordsSnapshot {
  /** How many of the checkpoints are passed. */
  checkpoints: number;
  /** Absent while the text is being read. */
  trained?: WordVectors;
}

export function wordVectors(
  engine: Trainer,
  { text, seed }: { text: string; seed: number },
): Job<WordsSnapshot, Record<never, never>> {
  let vocabulary: string[] = [];
  let model: SkipGram | undefined;
  let checkpoints = 0;

  function* work(): Generator<"checkpoint" | undefined> {
    const corpus = yield* readCorpus(text);
    vocabulary = corpus.vocabulary;
    model = engine.skipGram({ tokens: corpus.tokens, vocabulary: vocabulary.length, seed });
    yield "checkpoint";
    while (checkpoints < WORD_CHECKPOINTS) {
      const passed = Math.floor(model.train(TOKENS_IN_A_PIECE) * WORD_CHECKPOINTS);
      const isCheckpoint = passed > checkpoints;
      checkpoints = passed;
      if (checkpoints < WORD_CHECKPOINTS) yield isCheckpoint ? "checkpoint" : undefined;
    }
  }

  return {
    work: work(),
    queries: {},
    snapshot: () => ({ checkpoints, trained: model && { vocabulary, vectors: model.vectors() } }),
    dispose: () => model?.dispose(),
  };
}

export const jobs = { wordVectors };

declare module "../../../runtime/jobs/runner.ts" {
  interface Jobs {
    wordVectors: typeof wordVectors;
  }
}
