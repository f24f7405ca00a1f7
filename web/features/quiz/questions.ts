import type { Table } from "../../engine/types.ts";
import type answers from "../lesson/ask/text/answers.en.ts";

/** A figure, set to one case. */
export interface FigureLink {
  figure: string;
  settings: Record<string, string | number>;
}

export type AnswerId = keyof typeof answers;

/** Which of Ask's answers clears up a mistake: by the wrong option that was picked, or else in general. */
export interface Explained {
  explainedBy?: AnswerId;
  optionsExplainedBy?: Partial<Record<string, AnswerId>>;
}

interface Basics extends Explained {
  /** Saved progress refers to questions and options by id, so an id never changes its meaning. */
  id: string;
  chapter: string;
  stem: string;
  /** The points that it is worth: positive, and 1 if absent. */
  weight?: number;
  /** Texts may hold TeX between \( and \) or $$, and simple HTML unless this is set. */
  plain?: boolean;
  /** It comes from a format that has no HTML, so <s> is a token and not a line through the text. */
  typed?: boolean;
  /** A teacher's descriptions, shown above the stem or below the question. */
  textsBefore?: string[];
  textsAfter?: string[];
  /** Shown after any answer. */
  feedback?: string;
  /** Offered after a wrong answer. */
  link?: FigureLink;
  /** A heatmap that the stem asks about. */
  picture?: Table;
}

/** An answer that is foreseen: a right one, or a known slip with feedback of its own. */
export interface Foreseen {
  correct?: boolean;
  /** The share of the question's mark that it earns or costs, where that is neither none nor all. */
  credit?: number;
  feedback?: string;
}

export interface Option extends Foreseen {
  id: string;
  text: string;
}

/** "multiple" is right only with every right option and no wrong one. */
export interface Choice extends Basics {
  kind: "single" | "multiple";
  options: Option[];
  /** They are not shuffled. */
  keepsOrder?: boolean;
}

export interface TrueOrFalse extends Basics {
  kind: "truefalse";
  answer: boolean;
  ifRight?: string;
  ifWrong?: string;
}

export interface Numeric extends Basics {
  kind: "numeric";
  answers: (Foreseen & { value: number; tolerance: number })[];
  /** If set, an answer must be a rounding to at least this many, and tolerances serve only exports. */
  decimals?: number;
}

export interface ShortAnswer extends Basics {
  kind: "short";
  answers: (Foreseen & { text: string })[];
  matchesCase?: boolean;
}

/** A pair with an empty prompt only adds a wrong match to choose from. */
export interface Matching extends Basics {
  kind: "matching";
  pairs: { prompt: string; match: string }[];
}

/** Work done in a figure: an experiment, a table for the checker, or code. See tasks.ts. */
export interface Task {
  figure: string;
  settings: Record<string, string>;
  /** The rows and columns of the table to implement. */
  size?: number[];
}

/** Answered in the student's own words, and checked by the student against key points. */
export interface OwnWords extends Basics {
  kind: "essay";
  model: string;
  keyPoints: string[];
  /** The question that this one asks in another way. */
  twin?: string;
  /** A task is owed as an essay is, and earns no points either. */
  task?: Task;
}

export type Question = Choice | TrueOrFalse | Numeric | ShortAnswer | Matching | OwnWords;

/** What a student has entered: ids of options, or indices of matches or key points, and typed text. */
export interface Response {
  picks: string[];
  text: string;
}

export const NO_RESPONSE: Response = { picks: [], text: "" };

/** "All of the above", in its usual forms. */
const REFERRING_PHRASES = [
  /\b(?:all|none|both|neither) of (?:the (?:above|previous|options|answers)|these)\b/,
  /\b(?:todas|todos|nenhuma|nenhum|ambas|ambos)(?: [\p{L}]+){0,3} (?:anteriores|acima|alternativas|opções)/u,
  /^n\.? ?d\.? ?a\.?$|^n\.? ?r\.? ?a\.?$/,
];
/** "A e B", "(a) and (c)", "only B or D". */
const REFERRING_LETTERS =
  /(?<!\p{L})(?:\(?[A-E]\)?|\(?[a-e]\)) (?:e|and|ou|or) (?:\(?[B-F]|\(?[b-f]\))(?!\p{L})/u;

/** Options such as "all of the above" only make sense in the teacher's order, with their letters. */
export const refersToOthers = ({ options }: Choice): boolean =>
  options.some(
    ({ text }) =>
      REFERRING_LETTERS.test(text) ||
      REFERRING_PHRASES.some((words) => words.test(text.trim().toLowerCase())),
  );
