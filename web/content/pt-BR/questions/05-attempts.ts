import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "flaws",
    chapter: "attempts",
    kind: "matching",
    stem: "Associe cada tentativa ao seu principal defeito.",
    pairs: [
      { prompt: "Índice: 0, 1, 2…", match: "Abafa o significado" },
      { prompt: "Fração: p ÷ (N − 1)", match: "Muda conforme N" },
      { prompt: "Dígitos binários", match: "Dá passos desiguais" },
    ],
    feedback:
      "O índice não tem limite, a fração depende do tamanho da frase, e o binário pode trocar um bit ou vários em um só passo.",
    link: { figure: "attempts", settings: { scheme: "fraction" } },
  },
  {
    id: "fraction-value",
    chapter: "attempts",
    kind: "numeric",
    decimals: 2,
    stem: "No esquema da fração, que valor a posição 3 recebe em uma frase de 13 palavras?",
    answers: [
      { value: 0.25, tolerance: 0.005, correct: true },
      {
        value: 3 / 13,
        tolerance: 0.005,
        feedback: "Você dividiu por N. A última posição é N − 1.",
      },
    ],
    feedback: "3 ÷ 12 = 0,25. Em uma frase de 4 palavras, a mesma posição valeria 1.",
    link: {
      figure: "heatmap",
      settings: { scheme: "fraction", positions: 13, dimensions: 4, row: 3, column: 0 },
    },
  },
] satisfies Question[];
