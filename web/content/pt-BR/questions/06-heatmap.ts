import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "fastest",
    chapter: "heatmap",
    kind: "single",
    stem: "Quais dimensões mudam mais depressa de uma posição para a seguinte?",
    options: [
      {
        id: "first",
        correct: true,
        text: "As primeiras, 0 e 1.",
        feedback: "O par 0 divide a posição por 1, e gira um radiano inteiro a cada passo.",
      },
      {
        id: "last",
        text: "As últimas.",
        feedback: "Quanto maior o i, maior o divisor e mais lenta a onda.",
      },
      {
        id: "even",
        text: "As pares, que guardam os senos.",
        feedback: "O seno e seu cosseno giram na mesma velocidade.",
      },
      {
        id: "all",
        text: "Todas mudam na mesma velocidade.",
        feedback: "Nesse caso, a tabela se repetiria depois de umas seis posições.",
      },
    ],
    link: { figure: "heatmap", settings: { column: 0 } },
  },
  {
    id: "layout-bug",
    chapter: "heatmap",
    kind: "truefalse",
    stem: "Pôr todos os senos primeiro e todos os cossenos depois é um erro de implementação.",
    answer: false,
    feedback:
      "Isso só reordena as dimensões, e modelos reais fazem assim. Basta usar o modelo com a mesma disposição do treino.",
    link: { figure: "heatmap", settings: { layout: "split" } },
  },
] satisfies Question[];
