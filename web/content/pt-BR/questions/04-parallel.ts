import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "pairs-count",
    chapter: "parallel",
    kind: "numeric",
    stem: "Quantos pares de tokens a atenção compara em um texto de 200 tokens? Conte cada token com ele mesmo, e os dois sentidos.",
    answers: [
      { value: 40000, tolerance: 0, correct: true },
      { value: 200, tolerance: 0, feedback: "Esse é o número de passos de uma RNN." },
      { value: 400, tolerance: 0, feedback: "Isso é 2N. A atenção paga N vezes N." },
    ],
    feedback: "Cada um dos 200 tokens olha para todos os 200: N².",
    link: { figure: "parallel", settings: { tokens: 200 } },
  },
  {
    id: "rnn-or-transformer",
    chapter: "parallel",
    kind: "multiple",
    stem: "Em comparação com uma RNN, o que vale para uma camada de Transformer?",
    options: [
      {
        id: "parallel",
        correct: true,
        text: "Ela pode processar todos os tokens ao mesmo tempo.",
        feedback: "Nenhum token espera pelo outro.",
      },
      {
        id: "square",
        correct: true,
        text: "As comparações crescem com o quadrado do comprimento.",
        feedback: "O dobro de texto pede o quádruplo de comparações.",
      },
      {
        id: "free",
        text: "Ela ganha a ordem das palavras de graça.",
        feedback: "Essa vantagem é da RNN.",
      },
      {
        id: "less",
        text: "Ela faz menos contas no total em um texto muito longo.",
        feedback: "Ela faz mais, só que as contas podem ser feitas em paralelo.",
      },
    ],
    link: { figure: "parallel", settings: { step: 1 } },
  },
] satisfies Question[];
