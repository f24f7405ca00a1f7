import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "context",
    chapter: "words",
    kind: "single",
    stem: "Why does word2vec put “king” near “queen”?",
    options: [
      {
        id: "contexts",
        correct: true,
        text: "They appear in similar contexts.",
        feedback: "Both wear crowns and rule kingdoms. Similar contexts pull vectors together.",
      },
      {
        id: "dictionary",
        text: "A dictionary lists them as related.",
        feedback: "The model gets no definitions, only running text.",
      },
      {
        id: "adjacent",
        text: "They often stand next to each other.",
        feedback: "They need never meet. What counts is sharing neighbours.",
      },
      {
        id: "position",
        text: "They tend to have the same position in a sentence.",
        feedback: "An embedding knows nothing of position. That is why position must be added.",
      },
    ],
    link: { figure: "words", settings: { part: "train", run: "yes" } },
  },
  {
    id: "skip-gram",
    chapter: "words",
    kind: "short",
    stem: "What is the name of the word2vec method that predicts a word's neighbours from the word?",
    answers: [
      ...["", "the "].flatMap((article) =>
        ["", " model", " method", " algorithm", " with negative sampling"].map((ending) => ({
          text: `${article}skip-gram${ending}`,
          correct: true,
        })),
      ),
      {
        text: "GloVe",
        feedback: "GloVe is another method: it fits counts gathered over the whole text.",
      },
      { text: "CBOW", feedback: "CBOW goes the other way, from the neighbours to the word." },
    ],
    feedback: "Skip-gram learns by telling a word's real neighbours from random words.",
    link: { figure: "words", settings: { part: "train" } },
  },
] satisfies Question[];
