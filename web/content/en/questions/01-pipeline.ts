import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "added-size",
    chapter: "pipeline",
    kind: "numeric",
    stem: "An embedding has 512 dimensions. How many does the vector have after its position is encoded?",
    answers: [
      { value: 512, tolerance: 0, correct: true },
      { value: 1024, tolerance: 0, feedback: "That would be concatenating the two vectors." },
      {
        value: 513,
        tolerance: 0,
        feedback: "That would be appending the position as one more number.",
      },
    ],
    feedback: "The position vector is added number by number, so the size stays the same.",
    link: { figure: "pipeline", settings: { step: 3 } },
  },
  {
    id: "same-word",
    chapter: "pipeline",
    kind: "truefalse",
    stem: "A word that appears twice in a sentence gets two different embeddings.",
    answer: false,
    feedback: "The embedding is the same. The position vectors differ, and so do the sums.",
    link: { figure: "pipeline", settings: { sentence: "the dog saw the cat", token: 3 } },
  },
] satisfies Question[];
