import type { Locale } from "../../../content/locale.ts";
import type { Reply } from "../../trained/who.ts";

// A place counts the tokens from the left. A position is the number that the model is told.

export interface Block {
  title: string;
  height: number;
  /** One head's, by the place of the query and then of the key. */
  weights?: number[][];
  /** Whether every token's arcs show, faintly, until the reader asks for one's. */
  showsAll?: boolean;
  /** Where position enters this block: on some tokens, or on the score of two of them. */
  marks?: { place: number; label: string }[];
  link?: { from: number; to: number; label?: string };
}

/** The line of positions, along which the reader drags a token's number. */
export interface Ruler {
  last: number;
  lastTrained: number;
  /** The place whose number the caption speaks of. */
  active?: number;
  move(place: number, position: number): void;
}

/** A model, from its words at the bottom to its answer at the top. */
export interface ModelPicture {
  locale: Locale;
  width: number;
  words: string[];
  /** A token keeps its key when it moves. By default, its word and which repeat of it this is. */
  keys?: string[];
  /** The places of the words that stand out. */
  marked?: number[];
  /** The place of the word that the caption points at. */
  subject?: number;
  /** The position whose vector is added to each word, if any is. */
  added?: (number | undefined)[];
  ruler?: Ruler;
  /** From the first to the last. */
  blocks: Block[];
  /** The place whose arcs are drawn: by default, the last. */
  looker?: number;
  showsNumbers?: boolean;
  answer?: { reply: Reply; candidates: string[]; isWrong?: boolean };
  /** Hears of a token that was tapped for its numbers. */
  pick?(place: number): void;
  /** Lets the reader drag any word but the last. */
  moveWord?(from: number, to: number): void;
}
