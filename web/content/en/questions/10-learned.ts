import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "control",
    chapter: "learned",
    kind: "single",
    stem: "On the fixed layout, a frozen random table did about as well as the learned one. What does that show?",
    options: [
      {
        id: "distinct",
        correct: true,
        text: "What helped was positions that are easy to tell apart.",
        feedback: "The frozen table learns nothing, so learning the table cannot be the reason.",
      },
      {
        id: "unneeded",
        text: "The task can be solved with no positions at all.",
        feedback: "Random vectors still mark each position. With none, the model stays near 24%.",
      },
      {
        id: "always",
        text: "Random vectors beat sinusoids on every task.",
        feedback: "On unseen positions they do no better than guessing.",
      },
      {
        id: "proof",
        text: "Learned tables are proved best for source code and law.",
        feedback: "A toy task cannot prove that.",
      },
    ],
    link: { figure: "lab", settings: { question: "layout", run: "yes" } },
  },
  {
    id: "table-parameters",
    chapter: "learned",
    kind: "numeric",
    stem: "A learned table has 100 positions and width 64. How many parameters does it add to the model?",
    answers: [
      { value: 6400, tolerance: 0, correct: true },
      { value: 100, tolerance: 0, feedback: "Each position has a whole vector, not one number." },
      { value: 0, tolerance: 0, feedback: "That is the count for sinusoids." },
    ],
    feedback: "One for each cell of a table as large as the sinusoidal one: 100 × 64.",
    link: { figure: "heatmap", settings: { positions: 100, dimensions: 64 } },
  },
  {
    id: "fair-test",
    chapter: "learned",
    kind: "essay",
    stem: "A classmate says: “The lab proves that learned positions are better.” What would you answer?",
    model:
      "It depends on the task. The learned table was faster on the fixed layout, but so was a frozen random one, and it failed on longer input. And these are tiny models on toy tasks, which say little about real data.",
    keyPoints: [
      "The result depends on the task: the table fails on longer input.",
      "The frozen control did as well.",
      "Toy models do not prove claims about real data.",
    ],
    link: { figure: "lab", settings: { question: "longer" } },
  },
] satisfies Question[];
