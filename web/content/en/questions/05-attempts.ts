import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "flaws",
    chapter: "attempts",
    kind: "matching",
    stem: "Match each attempt to its main flaw.",
    pairs: [
      { prompt: "Index: 0, 1, 2…", match: "It drowns the meaning" },
      { prompt: "Fraction: p ÷ (N − 1)", match: "It changes with N" },
      { prompt: "Binary digits", match: "Its steps are uneven" },
    ],
    feedback:
      "The index is unbounded, the fraction depends on the sentence's length, and binary may flip one bit or many in a single step.",
    link: { figure: "attempts", settings: { scheme: "fraction" } },
  },
  {
    id: "fraction-value",
    chapter: "attempts",
    kind: "numeric",
    decimals: 2,
    stem: "With the fraction scheme, what value does position 3 get in a sentence of 13 words?",
    answers: [
      { value: 0.25, tolerance: 0.005, correct: true },
      {
        value: 3 / 13,
        tolerance: 0.005,
        feedback: "You divided by N. The last position is N − 1.",
      },
    ],
    feedback: "3 ÷ 12 = 0.25. In a sentence of 4 words, the same position would get 1.",
    link: {
      figure: "heatmap",
      settings: { scheme: "fraction", positions: 13, dimensions: 4, row: 3, column: 0 },
    },
  },
] satisfies Question[];
