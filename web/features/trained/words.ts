import type { WordVectors } from "../lesson/words/job.ts";
import { corpusOf } from "../lesson/words/sentence-frames.ts";
import { Trained } from "./trained.ts";

export const trainedWords = new Trained<"wordVectors", WordVectors>({
  kind: "wordVectors",
  quickPlan: (locale) => ({ text: corpusOf(locale.text.words.frames), seed: 0 }),
  extract: ({ trained }) => trained,
  words: (locale) => locale.text.words,
});
