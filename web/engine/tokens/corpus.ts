import { EngineError } from "../wasm/errors.ts";
import { constants, limits } from "../wasm/generated/catalog.ts";
import { splitWords, wordKey } from "./words.ts";

const FEWEST_USES = 2;
const SENTENCE_END = /[.!?。！？]["')”»]*$/;
// Runs between spaces, cut short because the segmenter slows down on very long ones.
const CHUNK = /\n\s*\n|\S{1,200}/gu;
const CHUNKS_IN_A_PIECE = 1000;

export const LONGEST_CORPUS = limits.corpus.max;

export interface Corpus {
  /** The words that occur more than once, commonest first. */
  vocabulary: string[];
  tokens: Float64Array;
}

/** Turns a text into word ids, pausing often. Rare words are left out. */
export function* readCorpus(text: string): Generator<undefined, Corpus> {
  if (text.length > LONGEST_CORPUS) {
    throw new EngineError({
      code: "too_many_characters",
      argument: "text",
      range: { ...limits.corpus, min: 0 },
    });
  }
  // A text repeats its chunks, so each is split only once. An empty word ends a sentence.
  const known = new Map<string, string[]>();
  const counts = new Map<string, number>();
  const words: string[] = [];
  let chunks = 0;
  for (const [chunk] of text.matchAll(CHUNK)) {
    let inChunk = known.get(chunk);
    if (!inChunk) {
      const parts = /^[a-zà-öø-ÿ]+[,.]?$/i.test(chunk)
        ? [chunk.replace(/[,.]/, "")]
        : splitWords(chunk);
      inChunk = [
        ...parts.map(wordKey),
        ...(chunk[0] === "\n" || SENTENCE_END.test(chunk) ? [""] : []),
      ];
      known.set(chunk, inChunk);
    }
    for (const word of inChunk) {
      words.push(word);
      counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    if (++chunks % CHUNKS_IN_A_PIECE === 0 || chunk.length > 50) yield;
  }
  const common = [...counts]
    .filter(([word, count]) => word && count >= FEWEST_USES)
    .sort(([, a], [, b]) => b - a);
  const vocabulary = common.slice(0, limits.vocabulary.max).map(([word]) => word);
  if (vocabulary.length < limits.vocabulary.min) {
    throw new EngineError({ code: "too_few_words", argument: "text", range: limits.vocabulary });
  }
  yield;
  const ids = new Map<string, number>([
    ["", constants.sentenceBoundary],
    ...vocabulary.map((word, id) => [word, id] as const),
  ]);
  const tokens = new Float64Array(Math.min(words.length, LONGEST_CORPUS));
  let size = 0;
  for (const word of words) {
    const id = ids.get(word);
    if (id !== undefined) tokens[size++] = id;
  }
  return { vocabulary, tokens: tokens.subarray(0, size) };
}
