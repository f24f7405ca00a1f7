import { DEFAULT_TEXT } from "../../../engine/tokens/default-text.ts";
import type { RunOptions } from "./model.ts";

// What the `surgery` figure asks of a model, and what it gets. A recording holds the same.

export const operations = ["same", "shuffle", "shift", "double", "move"] as const;

export const SENTENCE_TOKENS = { min: 4, max: 48, whole: true };
/** Losses along a long text are averaged over this many tokens. */
export const BLOCK_TOKENS = 256;
/** One story told again and again, which a model copies for as long as its positions work. */
export const LONG_TEXT = Array(9).fill(DEFAULT_TEXT).join("\n\n");

export type Habit = "previous" | "first";

export interface SentenceStudy {
  sentence: string;
  /** None leaves the positions as they are. */
  operation?: (typeof operations)[number];
  /** The shuffle's seed, the shift, or the moved token's new position. */
  amount?: number;
  /** The one that moves. */
  token?: number;
}

export interface SentenceFindings {
  tokens: string[];
  positions: number[];
  losses: number[];
  perplexity: number;
  guesses: [token: string, probability: number][];
  /** Each head's mean weight on the previous token and on the first, by layer and head. */
  habits: Record<Habit, number[][]>;
  /** Every head's lower triangle, row by row: see `attentionOf`. A recording keeps it apart. */
  attention?: Float32Array;
}

/** Both count from 0. */
export interface Head {
  layer: number;
  head: number;
}

/** For each token, the weights that one head gives to the tokens up to it. */
export function attentionOf(
  { tokens, habits, attention }: SentenceFindings,
  { layer, head }: Head,
): number[][] | undefined {
  const triangle = (rows: number) => (rows * (rows + 1)) / 2;
  const start = (layer * (habits.first[0]?.length ?? 0) + head) * triangle(tokens.length);
  return (
    attention &&
    tokens.map((_, query) => [
      ...attention.subarray(start + triangle(query), start + triangle(query + 1)),
    ])
  );
}

export interface LengthStudy {
  /** Empty for `LONG_TEXT`. */
  text: string;
  scaling?: NonNullable<RunOptions["ropeScaling"]>["type"];
}

export interface LengthFindings {
  /** In the text, and how many of them were read: a learned table ends. */
  tokens: number;
  read: number;
  factor: number;
  /** The mean loss of each block. */
  losses: number[];
  /** The perplexity of the last block within the trained length, and of the text's last if that is past it. */
  within: number;
  past?: number;
}

export type Study = SentenceStudy | LengthStudy;
export type FindingsOf<Kind extends Study> = Kind extends SentenceStudy
  ? SentenceFindings
  : LengthFindings;

export interface ModelFacts {
  hasRope: boolean;
  context: number;
}

export const keyOf = (study: Study): string =>
  JSON.stringify(
    "sentence" in study
      ? [study.sentence, study.operation, study.amount, study.token]
      : [study.text, study.scaling],
  );
