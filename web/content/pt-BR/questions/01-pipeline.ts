import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "added-size",
    chapter: "pipeline",
    kind: "numeric",
    stem: "Um embedding tem 512 dimensões. Quantas o vetor passa a ter depois de codificada a posição?",
    answers: [
      { value: 512, tolerance: 0, correct: true },
      { value: 1024, tolerance: 0, feedback: "Isso seria concatenar os dois vetores." },
      {
        value: 513,
        tolerance: 0,
        feedback: "Isso seria acrescentar a posição como mais um número.",
      },
    ],
    feedback: "O vetor de posição é somado número a número, e o tamanho não muda.",
    link: { figure: "pipeline", settings: { step: 3 } },
  },
  {
    id: "same-word",
    chapter: "pipeline",
    kind: "truefalse",
    stem: "Uma palavra que aparece duas vezes na frase recebe dois embeddings diferentes.",
    answer: false,
    feedback: "O embedding é o mesmo. O que muda é o vetor de posição e, com ele, a soma.",
    link: { figure: "pipeline", settings: { sentence: "o cão viu o gato", token: 3 } },
  },
] satisfies Question[];
