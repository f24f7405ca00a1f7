import { limits } from "../../engine/generated/catalog.ts";
import { LARGEST_QUESTION_FILE } from "../../formats/questions/read.ts";
import type { FigureDefinition } from "../../ui/figure.ts";
import { type Bank, banks, DEFAULT_PASS } from "../../ui/question/bank.ts";
import { DEFAULT_SEED } from "../../ui/question/view.ts";
import { wholeRange } from "../../ui/settings.ts";

export interface Values {
  mode: "questions" | "practice";
  seed: number;
  round: number;
  questions: string;
  bank: Bank;
  pass: number;
  name: string;
}

export const definition: FigureDefinition<Values> = {
  name: "quiz",
  title: (text) => text.quiz.title,
  height: 720,
  settings: {
    mode: {
      kind: "choice",
      label: (text) => text.worked.mode,
      choices: ["questions", "practice"],
      names: (text) => text.quiz.modes,
      default: "questions",
      place: "main",
      asChips: true,
    },
    seed: {
      kind: "number",
      label: (text) => text.quiz.seed,
      range: limits.seed,
      default: DEFAULT_SEED,
    },
    questions: {
      kind: "text",
      label: (text) => text.quiz.teachersQuestions,
      longest: LARGEST_QUESTION_FILE,
      default: "",
      place: "own",
      lasting: true,
    },
    bank: {
      kind: "choice",
      label: (text) => text.quiz.bank,
      choices: banks,
      default: "own",
      place: "own",
      lasting: true,
    },
    pass: {
      kind: "number",
      label: (text) => text.quiz.pass,
      range: wholeRange(0, 100),
      default: DEFAULT_PASS,
      place: "own",
      lasting: true,
    },
    name: {
      kind: "text",
      label: (text) => text.quiz.name,
      longest: 100,
      default: "",
      place: "own",
      lasting: true,
    },
    round: {
      kind: "number",
      label: (text) => text.practice.round,
      range: { ...limits.seed, min: 1 },
      default: 1,
      when: ({ mode }) => mode === "practice",
    },
  },
};
