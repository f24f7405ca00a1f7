import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "shuffle-output",
    chapter: "order",
    kind: "single",
    stem: "Sem posições e sem máscara, você embaralha uma frase. O que acontece com as saídas do bloco?",
    options: [
      {
        id: "permuted",
        correct: true,
        text: "Cada palavra mantém sua saída, no novo lugar.",
        feedback: "As saídas são embaralhadas junto com as palavras, e nenhuma delas muda.",
      },
      {
        id: "neighbours",
        text: "Mudam um pouco, já que cada palavra tem novas vizinhas.",
        feedback: "A atenção não sabe o que é vizinha: vê todas as outras palavras do mesmo jeito.",
      },
      {
        id: "training",
        text: "Só ficam iguais até o bloco ser treinado.",
        feedback: "Treino nenhum resolve: a ordem nem chega ao bloco.",
      },
      {
        id: "equal",
        text: "Todas as palavras passam a ter a mesma saída.",
        feedback: "Palavras diferentes continuam com saídas diferentes. Só a ordem se perde.",
      },
    ],
    link: { figure: "order", settings: { preset: "negation" } },
  },
  {
    id: "causal-leak",
    chapter: "order",
    kind: "truefalse",
    stem: "Um Transformer com máscara causal consegue captar algo da ordem mesmo sem vetores de posição.",
    answer: true,
    feedback:
      "Com a máscara, cada palavra só vê as anteriores, e a quantidade delas indica mais ou menos onde ela está.",
    link: {
      figure: "lab",
      settings: { question: "free", schemes: "none", mask: "yes", view: "attention" },
    },
  },
] satisfies Question[];
