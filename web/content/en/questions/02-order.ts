import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "shuffle-output",
    chapter: "order",
    kind: "single",
    stem: "With no positions and no mask, you shuffle a sentence. What happens to the block's outputs?",
    options: [
      {
        id: "permuted",
        correct: true,
        text: "Each word keeps its output, in its new place.",
        feedback: "The outputs are shuffled along with the words, and none of them changes.",
      },
      {
        id: "neighbours",
        text: "They change a little, since each word has new neighbours.",
        feedback: "Attention has no notion of a neighbour: it sees all the other words alike.",
      },
      {
        id: "training",
        text: "They stay the same only until the block is trained.",
        feedback: "No training can help: the order never reaches the block.",
      },
      {
        id: "equal",
        text: "All the words get one and the same output.",
        feedback: "Different words still get different outputs. Only order is lost.",
      },
    ],
    link: { figure: "order", settings: { preset: "negation" } },
  },
  {
    id: "causal-leak",
    chapter: "order",
    kind: "truefalse",
    stem: "A Transformer with a causal mask can pick up some word order even with no position vectors.",
    answer: true,
    feedback:
      "Under the mask each word sees only the words before it, and how many there are tells it roughly where it stands.",
    link: {
      figure: "lab",
      settings: { question: "free", schemes: "none", mask: "yes", view: "attention" },
    },
  },
] satisfies Question[];
