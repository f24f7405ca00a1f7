import type { Table } from "./wasm/arguments.ts";
import type {
  architectures,
  fixedSchemes,
  joins,
  layouts,
  pairings,
  schemes,
  tasks,
} from "./wasm/generated/catalog.ts";
import type { ExperimentRequest } from "./wasm/generated/native.js";

export type {
  CellArithmetic,
  Components,
  Decay,
  Evaluation,
  OrderComparison,
  Practice,
  ReadingCosts,
  RotaryDials,
  Scorecard,
  SentenceTrace,
  SlidingScores,
  Spread,
} from "./wasm/generated/native.js";

export type { Table };

export type Architecture = (typeof architectures)[number];
export type FixedScheme = (typeof fixedSchemes)[number];
export type Join = (typeof joins)[number];
export type Layout = (typeof layouts)[number];
export type Pairing = (typeof pairings)[number];
export type Scheme = (typeof schemes)[number];
export type Task = (typeof tasks)[number];
/** The tasks whose sequences can be of any length. */
export type LabTask = Exclude<Task, "who">;

export interface EncodingOptions {
  scheme: FixedScheme | "formula";
  /** For the scheme `formula`: one cell, in Python's notation, from p, j, i, d and n. */
  formula?: string;
  dimensions: number;
  base?: number;
  layout?: Layout;
  /** The N of `fraction`, and a formula's n. A vector needs it; a table's default is `start + positions`. */
  length?: number;
}

export interface VectorOptions extends EncodingOptions {
  position: number;
}

export interface TableOptions extends EncodingOptions {
  positions: number;
  /** Row r is position `start + r * step`. */
  start?: number;
  step?: number;
  /** Compute only `columns` columns, from `firstColumn` on. */
  firstColumn?: number;
  columns?: number;
}

/** Both tables have one row a token, and the same width. */
export interface SentenceOptions {
  embeddings: Table;
  positions: Table;
}

/** Mistakes that students make in the formula. */
export interface Slips {
  degrees?: boolean;
  /** For column j: the paper's 2⌊j/2⌋/d, or 2j/d, or j/d. */
  exponent?: "pair" | "column" | "unpaired";
}

export interface RotaryOptions {
  pairing?: Pairing;
  base?: number;
  /** How many leading columns turn: an even number. By default, all that have a partner. */
  rotaryDimensions?: number;
}

export interface BucketOptions {
  bidirectional?: boolean;
  buckets?: number;
  maxDistance?: number;
}

/** Every option of core/lab/options.hpp, with names narrowed to those that exist. */
export interface ExperimentOptions extends Partial<ExperimentRequest> {
  scheme: Scheme;
  architecture?: Architecture;
  task?: Task;
  pairing?: Pairing;
  join?: Join;
  /** For the scheme `formula`. */
  formula?: string;
  /** For the task `text`. */
  text?: string;
  /** For the scheme `table`: a row for each position, as wide as the model. It stays frozen. */
  table?: Table;
}

/** Stretches a trained RoPE over sequences `factor` times as long. */
export interface RopeScaling {
  type: "linear" | "ntk" | "yarn";
  factor: number;
}
