import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "twin-sentences",
    chapter: "who",
    kind: "single",
    stem: "Um modelo sem posição precisa dizer quem mordeu em “o cão mordeu o homem” e em “o homem mordeu o cão”. No máximo, quantas ele acerta?",
    options: [
      {
        id: "half",
        correct: true,
        text: "Uma.",
        feedback: "Ele dá a mesma resposta às duas, e ela só serve para uma.",
      },
      {
        id: "all",
        text: "As duas, com treino suficiente.",
        feedback: "Treinar não adianta: as duas frases chegam a ele como a mesma entrada.",
      },
      { id: "none", text: "Nenhuma.", feedback: "Ele pode dizer sempre “cão” e acertar uma." },
    ],
    link: { figure: "who", settings: { order: "0-4-2-3-1" } },
  },
  {
    id: "average-order",
    chapter: "order",
    kind: "single",
    stem: "Sem posição, por que embaralhar as palavras não muda a média da atenção?",
    options: [
      {
        id: "travels",
        correct: true,
        text: "Cada palavra mantém seu peso, e a ordem das parcelas não altera a soma.",
        feedback: "A pontuação depende das duas palavras, e não de onde elas estão.",
      },
      {
        id: "equal",
        text: "Todas as palavras recebem o mesmo peso.",
        feedback: "Os pesos são diferentes. Eles só acompanham as palavras.",
      },
      {
        id: "sorted",
        text: "O modelo põe as palavras de volta em ordem antes.",
        feedback: "Ele não tem como saber qual era a ordem.",
      },
    ],
    link: { figure: "attention", settings: { step: 3, order: "0-4-2-3-1" } },
  },
  {
    id: "slow-hand",
    chapter: "clocks",
    kind: "single",
    stem: "Para que servem os relógios lentos?",
    options: [
      {
        id: "laps",
        correct: true,
        text: "Para distinguir posições distantes, em que o ponteiro rápido já deu a volta.",
        feedback: "Como o ponteiro das horas, que distingue 1h05 de 2h05.",
      },
      {
        id: "neighbours",
        text: "Para distinguir posições vizinhas.",
        feedback: "Entre vizinhas, o ponteiro lento mal se mexe. Isso é com os rápidos.",
      },
      {
        id: "meaning",
        text: "Para guardar o significado da palavra.",
        feedback: "Nenhum relógio depende da palavra. O significado está no embedding.",
      },
    ],
    link: { figure: "clocks", settings: { stage: "waves", position: 13 } },
  },
] satisfies Question[];
