import { DEFAULT_TEXT } from "../../../engine/tokens/default-text.ts";
import type { RunOptions } from "./model.ts";

// What the `surgery` figure asks of a model, and what it gets. A recording holds the same.

export const operations = ["same", "shuffle", "shift", "double", "move"] as const;

export const SENTENCE_TOKENS = { min: 4, max: 48, whole: true };
/** Losses along a long text are averaged over this many tokens. */
export const BLOCK_TOKENS = 256;
/** Of each habit, this many heads are followed. */
export const RANKED_HEADS = 3;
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

export interface HeadFinding extends Record<Habit, number> {
  layer: number;
  head: number;
  /** The lower triangle of its attention, row by row. */
  weights: number[];
}

export interface SentenceFindings {
  tokens: string[];
  positions: number[];
  losses: number[];
  perplexity: number;
  guesses: [token: string, probability: number][];
  /** Ranked with the positions intact, so an operation's findings list the same heads. */
  heads: Record<Habit, HeadFinding[]>;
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
