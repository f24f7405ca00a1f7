import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "pairs-count",
    chapter: "parallel",
    kind: "numeric",
    stem: "How many pairs of tokens does attention compare in a text of 200 tokens? Count each token with itself, and both directions.",
    answers: [
      { value: 40000, tolerance: 0, correct: true },
      { value: 200, tolerance: 0, feedback: "That is the number of steps that an RNN takes." },
      { value: 400, tolerance: 0, feedback: "That is 2N. Attention pays N times N." },
    ],
    feedback: "Each of the 200 tokens looks at all 200: N².",
    link: { figure: "parallel", settings: { tokens: 200 } },
  },
  {
    id: "rnn-or-transformer",
    chapter: "parallel",
    kind: "multiple",
    stem: "What is true of a Transformer layer, compared with an RNN?",
    options: [
      {
        id: "parallel",
        correct: true,
        text: "It can process all tokens at the same time.",
        feedback: "No token waits for another.",
      },
      {
        id: "square",
        correct: true,
        text: "Its comparisons grow with the square of the length.",
        feedback: "Twice the text takes four times the comparisons.",
      },
      {
        id: "free",
        text: "It gets word order for free.",
        feedback: "That is the RNN's advantage.",
      },
      {
        id: "less",
        text: "It does less work in total on a very long text.",
        feedback: "It does more, but the work can be done in parallel.",
      },
    ],
    link: { figure: "parallel", settings: { step: 1 } },
  },
] satisfies Question[];
