import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "context",
    chapter: "words",
    kind: "single",
    stem: "Por que o word2vec põe “rei” perto de “rainha”?",
    options: [
      {
        id: "contexts",
        correct: true,
        text: "Elas aparecem em contextos parecidos.",
        feedback: "As duas usam coroa e governam reinos. Contextos parecidos aproximam os vetores.",
      },
      {
        id: "dictionary",
        text: "Um dicionário as registra como relacionadas.",
        feedback: "O modelo não recebe definições, só texto corrido.",
      },
      {
        id: "adjacent",
        text: "Elas costumam aparecer uma ao lado da outra.",
        feedback: "Elas nem precisam se encontrar. O que conta é terem as mesmas vizinhas.",
      },
      {
        id: "position",
        text: "Elas tendem a ocupar a mesma posição na frase.",
        feedback: "O embedding nada sabe de posição. É por isso que ela precisa ser somada.",
      },
    ],
    link: { figure: "words", settings: { part: "train", run: "yes" } },
  },
  {
    id: "skip-gram",
    chapter: "words",
    kind: "short",
    stem: "Como se chama o método do word2vec que, a partir de uma palavra, prevê as vizinhas?",
    answers: [
      ...["", "o "].flatMap((article) =>
        [
          "skip-gram",
          "modelo skip-gram",
          "método skip-gram",
          "algoritmo skip-gram",
          "skip-gram com amostragem negativa",
        ].map((name) => ({ text: article + name, correct: true })),
      ),
      {
        text: "GloVe",
        feedback: "O GloVe é outro método: ele se ajusta a contagens feitas no texto inteiro.",
      },
      { text: "CBOW", feedback: "O CBOW faz o caminho inverso, das vizinhas para a palavra." },
    ],
    feedback: "O skip-gram aprende distinguindo as vizinhas reais de palavras sorteadas.",
    link: { figure: "words", settings: { part: "train" } },
  },
] satisfies Question[];
