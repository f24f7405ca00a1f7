import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "equal-heights",
    chapter: "waves",
    kind: "truefalse",
    stem: "If two words have almost the same height on one wave, they are close together in the sentence.",
    answer: false,
    feedback:
      "A wave repeats. On the fastest one, positions 1 and 8 have heights 0.84 and 0.99. Only the whole vector tells.",
    link: { figure: "waves", settings: { pair: 0 } },
  },
  {
    id: "slow-waves",
    chapter: "waves",
    kind: "single",
    stem: "What are the slow waves for?",
    options: [
      {
        id: "far",
        correct: true,
        text: "Telling distant positions apart.",
        feedback:
          "They have not come round again when the fast ones have, like a clock's hour hand.",
      },
      {
        id: "near",
        text: "Telling neighbouring positions apart.",
        feedback: "Neighbours are almost equal on a slow wave. The fast waves separate them.",
      },
      {
        id: "late",
        text: "Encoding the last words, while fast ones encode the first.",
        feedback: "Every position gets a value from every wave.",
      },
      {
        id: "meaning",
        text: "Carrying the word's meaning.",
        feedback: "No wave knows which word is there.",
      },
    ],
    link: { figure: "waves", settings: { pair: 8 } },
  },
] satisfies Question[];
