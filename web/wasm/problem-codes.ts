import { engineProblemCodes } from "./generated/catalog.ts";

/** Every reason for a refusal. Each needs its words in strings/problems.ts, or nothing compiles. */
export const problemCodes = [
  ...engineProblemCodes,
  // Loading and calling the engine
  "part_missing",
  "wasm_blocked",
  "wasm_unsupported",
  "wrong_type",
  "disposed",
  "worker_died",
  "cancelled",
  "unexpected",
  // Settings and texts
  "none_chosen",
  "too_many_words",
  "too_many_characters",
  "too_few_words",
  "unknown_symbols",
  "table_ends",
  "widths_differ",
  // Formulas
  "formula_syntax",
  "formula_ends",
  "formula_comma",
  "formula_name",
  "formula_arguments",
  "formula_too_deep",
  // Files of tables
  "cannot_open",
  "no_table",
  "abridged",
  "ragged",
  "not_finite",
  "not_a_number",
  "empty_cell",
  "cut_text",
  "cut_file",
  "wrong_size",
  "bad_header",
  "pickle",
  "not_floats",
  "not_a_matrix",
  "several_tables",
  "table_too_large",
  // Pretrained models
  "bad_model_name",
  "hub_missing",
  "hub_busy",
  "hub_no_ranges",
  "hub_unreachable",
  "not_a_config",
  "no_rope",
  "unsupported_rope",
] as const;

export type ProblemCode = (typeof problemCodes)[number];
