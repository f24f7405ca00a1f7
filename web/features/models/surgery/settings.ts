import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { type Habit, operations, SENTENCE_TOKENS } from "../decoder/studies.ts";

/** These two have recordings, of these sentences. */
export const MODELS = ["distilbert/distilgpt2", "EleutherAI/pythia-14m"] as const;
export const EXAMPLES = [
  "One, two, three, four,",
  "The cat sat on the mat, and the dog sat on the",
] as const;
export const ANOTHER_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";
export const FARTHEST_MOVE = 63;

export interface Values {
  part: "words" | "heads" | "length";
  model: string;
  sentence: string;
  operation: "none" | (typeof operations)[number];
  shift: number;
  seed: number;
  token: number;
  position: number;
  habit: Habit;
  rank: number;
  /** These count from 1. Until both name a head of the model, `rank` picks one. */
  layer: number;
  head: number;
  text: string;
}

export const OPERANDS = { shift: 500, seed: 1, token: 2, position: 9 };

/** The operation is the one that the chapter's question asks about. */
export const OPENING = { model: MODELS[1], sentence: EXAMPLES[1], operation: "shift" } as const;

/** The settings that each operation takes. */
export const FIELDS: Partial<Record<Values["operation"], (keyof Values)[]>> = {
  shift: ["shift"],
  shuffle: ["seed"],
  move: ["token", "position"],
};

export const definition: FigureDefinition<Values> = {
  name: "surgery",
  title: (text) => text.surgery.title,
  height: 610,
  controlsBeside: true,
  settings: {
    part: {
      kind: "choice",
      label: (text) => text.models.view,
      choices: ["words", "heads", "length"],
      names: (text) => text.surgery.parts,
      default: "words",
      place: "top",
      asChips: true,
    },
    model: {
      kind: "text",
      label: (text) => text.common.exports.model,
      longest: 300,
      default: OPENING.model,
      place: "own",
    },
    sentence: {
      kind: "text",
      label: (text) => text.common.sentence,
      longest: 1000,
      default: OPENING.sentence,
      place: "own",
    },
    operation: {
      kind: "choice",
      label: (text) => text.surgery.operation,
      choices: ["none", ...operations],
      names: (text) => text.surgery.operations,
      default: OPENING.operation,
      place: "own",
      asChips: true,
    },
    shift: {
      kind: "number",
      label: (text) => text.surgery.shift,
      range: wholeRange(1, 1_000_000),
      default: OPERANDS.shift,
      place: "own",
    },
    seed: {
      kind: "number",
      label: (text) => text.common.seed,
      range: limits.seed,
      default: OPERANDS.seed,
      place: "own",
    },
    token: {
      kind: "number",
      label: (text) => text.surgery.movedToken,
      range: wholeRange(0, SENTENCE_TOKENS.max - 1),
      default: OPERANDS.token,
      place: "own",
    },
    position: {
      kind: "number",
      label: (text) => text.surgery.newPosition,
      range: wholeRange(0, FARTHEST_MOVE),
      default: OPERANDS.position,
      place: "own",
    },
    habit: {
      kind: "choice",
      label: (text) => text.surgery.habit,
      choices: ["previous", "first"],
      names: (text) => text.surgery.habits,
      default: "previous",
      place: "own",
      asChips: true,
    },
    rank: {
      kind: "number",
      label: (text) => text.surgery.rank,
      range: wholeRange(1, 3),
      default: 1,
      place: "own",
    },
    layer: {
      kind: "number",
      label: (text) => text.surgery.layer,
      range: wholeRange(0, 1000),
      default: 0,
      place: "own",
    },
    head: {
      kind: "number",
      label: (text) => text.lab.head,
      range: wholeRange(0, 1000),
      default: 0,
      place: "own",
    },
    text: {
      kind: "text",
      label: (text) => text.surgery.ownText,
      longest: 100_000,
      default: "",
      place: "own",
    },
  },
};
