import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "rope-facts",
    chapter: "rotary",
    kind: "multiple",
    stem: "What is true of RoPE?",
    options: [
      {
        id: "queries",
        correct: true,
        text: "It turns queries and keys.",
        feedback: "Each by an angle that grows with its position.",
      },
      {
        id: "offset",
        correct: true,
        text: "Moving two tokens together leaves their score unchanged.",
        feedback: "Only the difference between the two angles counts.",
      },
      {
        id: "values",
        text: "It also turns the values.",
        feedback: "Values are left alone: position affects only who looks at whom.",
      },
      {
        id: "once",
        text: "It is applied once, at the input.",
        feedback: "It acts inside attention, in every layer.",
      },
    ],
    link: { figure: "rotary", settings: { position: 20 } },
  },
  {
    id: "who-uses",
    chapter: "rotary",
    kind: "matching",
    stem: "Match each model to its position scheme.",
    pairs: [
      { prompt: "The 2017 Transformer", match: "Sinusoids" },
      { prompt: "BERT and GPT-2", match: "A learned table" },
      { prompt: "LLaMA", match: "RoPE" },
      { prompt: "BLOOM", match: "ALiBi" },
    ],
    feedback: "Sinusoids came first, but BERT and GPT-2 already learned their tables.",
    link: { figure: "rotary", settings: { scheme: "alibi" } },
  },
] satisfies Question[];
