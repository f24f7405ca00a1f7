import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "same-offset",
    chapter: "distance",
    kind: "single",
    stem: "With an even d, which dot product equals PE(2) · PE(5)?",
    options: [
      {
        id: "offset",
        correct: true,
        text: "PE(40) · PE(43)",
        feedback: "Both have offset 3, and nothing else matters.",
      },
      {
        id: "ratio",
        text: "PE(20) · PE(50)",
        feedback: "The ratio is the same, but the offset is 30.",
      },
      { id: "sum", text: "PE(3) · PE(4)", feedback: "The sum is the same, but the offset is 1." },
      {
        id: "product",
        text: "PE(1) · PE(10)",
        feedback: "The product is the same, but the offset is 9.",
      },
    ],
    link: { figure: "distance", settings: { position: 40, offset: 3 } },
  },
  {
    id: "monotonic",
    chapter: "distance",
    kind: "truefalse",
    stem: "The farther apart two positions are, the smaller their dot product, with no exceptions.",
    answer: false,
    feedback:
      "It falls only overall. It first rises again at offset 4 for d = 16, 6 for d = 64 and 44 for d = 512.",
    link: { figure: "distance", settings: { dimensions: 16, offset: 4 } },
  },
  {
    id: "sine-alone",
    chapter: "distance",
    kind: "single",
    stem: "Why pair each sine with a cosine? Wouldn't sines alone do?",
    options: [
      {
        id: "rotation",
        correct: true,
        text: "With both, a shift is the same rotation everywhere.",
        feedback:
          "A sine alone does not say whether the wave is rising or falling, so it cannot say where it will be k steps on.",
      },
      {
        id: "odd",
        text: "The cosines are needed for the tokens at odd positions.",
        feedback: "Every position gets both. Odd and even refer to dimensions.",
      },
      {
        id: "bounded",
        text: "The cosine keeps the values between −1 and 1.",
        feedback: "A sine stays in that range by itself.",
      },
      {
        id: "same",
        text: "They would do: the cosine is there only by tradition.",
        feedback:
          "Without it, the dot product would depend on where the two positions are, not only on their offset.",
      },
    ],
    link: { figure: "distance", settings: { offset: 8 } },
  },
] satisfies Question[];
