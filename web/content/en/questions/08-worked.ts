import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "cell-sine",
    chapter: "worked",
    kind: "numeric",
    decimals: 2,
    stem: "With d = 3, what is PE(2, 0)? Give two decimals.",
    answers: [
      { value: 0.9092974268, tolerance: 0.01, correct: true },
      {
        value: 0.0348994967,
        tolerance: 0.01,
        feedback: "That is what degrees give. The angle is in radians.",
      },
      {
        value: -0.4161468365,
        tolerance: 0.01,
        feedback: "That is the cosine, which goes in dimension 1.",
      },
    ],
    feedback: "Pair 0 has the divisor 1, so this is the sine of 2 radians.",
    link: { figure: "worked", settings: { position: 2 } },
  },
  {
    id: "cell-cosine",
    chapter: "worked",
    kind: "numeric",
    decimals: 2,
    stem: "With d = 3, what is PE(3, 1)? Give two decimals.",
    answers: [
      { value: -0.9899924966, tolerance: 0.01, correct: true },
      ...[0.9899924966, 0.9986295348, 0.9999791129].map((value) => ({
        value,
        tolerance: 0.01,
        feedback:
          "Check the sign. That value also comes from degrees, or from giving dimension 1 a frequency of its own.",
      })),
    ],
    feedback: "Dimension 1 belongs to pair 0, so this is the cosine of 3 radians.",
    link: { figure: "worked", settings: { position: 3 } },
  },
  {
    id: "slowest-frequency",
    chapter: "worked",
    kind: "numeric",
    decimals: 4,
    stem: "Pair i turns by 1 ÷ 10000^(2i/d) radians a position. In a very wide vector, what value does this approach for the last pair?",
    answers: [
      { value: 0.0001, tolerance: 1e-5, correct: true },
      {
        value: 10000,
        tolerance: 0,
        feedback: "That is the divisor. The frequency is its inverse.",
      },
      { value: 1, tolerance: 0, feedback: "That is pair 0, the fastest." },
    ],
    feedback: "For the last pair, 2i/d is almost 1.",
    link: { figure: "heatmap", settings: { dimensions: 4096, row: 1, column: 4094 } },
  },
] satisfies Question[];
