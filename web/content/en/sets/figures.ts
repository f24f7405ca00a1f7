import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "twin-sentences",
    chapter: "who",
    kind: "single",
    stem: "A model with no positions is asked who bit, in “the dog bit the man” and in “the man bit the dog”. At best, how many does it get right?",
    options: [
      {
        id: "half",
        correct: true,
        text: "One.",
        feedback: "It gives both the same answer, which fits only one.",
      },
      {
        id: "all",
        text: "Both, with enough training.",
        feedback: "Training cannot help: the two sentences reach it as the same input.",
      },
      { id: "none", text: "Neither.", feedback: "It can always say “dog”, and be right once." },
    ],
    link: { figure: "who", settings: { order: "0-4-2-3-1" } },
  },
  {
    id: "average-order",
    chapter: "order",
    kind: "single",
    stem: "With no positions, why does a shuffle leave attention's average as it was?",
    options: [
      {
        id: "travels",
        correct: true,
        text: "Each word keeps its weight, and a sum is the same in any order.",
        feedback: "A score depends on two words, and not on where they stand.",
      },
      {
        id: "equal",
        text: "All the words get the same weight.",
        feedback: "The weights differ. They just travel with their words.",
      },
      {
        id: "sorted",
        text: "The model puts the words back in order first.",
        feedback: "It has no way to know what the order was.",
      },
    ],
    link: { figure: "attention", settings: { step: 3, order: "0-4-2-3-1" } },
  },
  {
    id: "slow-hand",
    chapter: "clocks",
    kind: "single",
    stem: "What are the slow clocks for?",
    options: [
      {
        id: "laps",
        correct: true,
        text: "Telling apart far positions, where a fast hand has come round again.",
        feedback: "Like an hour hand, which tells 1:05 from 2:05.",
      },
      {
        id: "neighbours",
        text: "Telling apart neighbouring positions.",
        feedback: "Between neighbours a slow hand hardly moves. That is the fast hands' job.",
      },
      {
        id: "meaning",
        text: "Holding the meaning of the word.",
        feedback: "No clock depends on the word. Meaning is in the embedding.",
      },
    ],
    link: { figure: "clocks", settings: { stage: "waves", position: 13 } },
  },
] satisfies Question[];
