import { limits } from "../../../engine/wasm/generated/catalog.ts";
import { wholeRange } from "../../../support/ranges.ts";
import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { type Habit, operations, RANKED_HEADS, SENTENCE_TOKENS } from "../decoder/studies.ts";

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
  operation: (typeof operations)[number];
  shift: number;
  seed: number;
  token: number;
  position: number;
  habit: Habit;
  rank: number;
  text: string;
}

export const OPERANDS = { shift: 500, seed: 1, token: 2, position: 9 };

const during = (operation: Values["operation"]) => (values: Values) =>
  values.part !== "length" && values.operation === operation;

export const definition: FigureDefinition<Values> = {
  name: "surgery",
  title: (text) => text.surgery.title,
  height: 860,
  settings: {
    part: {
      kind: "choice",
      label: (text) => text.models.view,
      choices: ["words", "heads", "length"],
      names: (text) => text.surgery.parts,
      default: "words",
      place: "own",
      asChips: true,
    },
    model: {
      kind: "text",
      label: (text) => text.surgery.modelName,
      longest: 300,
      default: MODELS[1],
      place: "own",
    },
    sentence: {
      kind: "text",
      label: (text) => text.common.sentence,
      longest: 1000,
      default: EXAMPLES[1],
      place: "own",
    },
    operation: {
      kind: "choice",
      label: (text) => text.surgery.operation,
      choices: operations,
      names: (text) => text.surgery.operations,
      default: "shuffle",
      place: "own",
      asChips: true,
    },
    shift: {
      kind: "number",
      label: (text) => text.surgery.shift,
      range: wholeRange(1, 1_000_000),
      default: OPERANDS.shift,
      when: during("shift"),
    },
    seed: {
      kind: "number",
      label: (text) => text.common.seed,
      range: limits.seed,
      default: OPERANDS.seed,
      when: during("shuffle"),
    },
    token: {
      kind: "number",
      label: (text) => text.surgery.movedToken,
      range: wholeRange(0, SENTENCE_TOKENS.max - 1),
      default: OPERANDS.token,
      when: during("move"),
    },
    position: {
      kind: "number",
      label: (text) => text.surgery.newPosition,
      range: wholeRange(0, FARTHEST_MOVE),
      default: OPERANDS.position,
      when: during("move"),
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
      label: (text) => text.lab.head,
      range: wholeRange(1, RANKED_HEADS),
      default: 1,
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
