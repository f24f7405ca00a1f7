import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "equal-heights",
    chapter: "waves",
    kind: "truefalse",
    stem: "Se duas palavras têm quase a mesma altura em uma onda, elas estão próximas na frase.",
    answer: false,
    feedback:
      "A onda se repete. Na mais rápida, as posições 1 e 8 têm alturas 0,84 e 0,99. Só o vetor inteiro diz.",
    link: { figure: "waves", settings: { pair: 0 } },
  },
  {
    id: "slow-waves",
    chapter: "waves",
    kind: "single",
    stem: "Para que servem as ondas lentas?",
    options: [
      {
        id: "far",
        correct: true,
        text: "Para distinguir posições distantes.",
        feedback:
          "Elas ainda não deram a volta quando as rápidas já deram, como o ponteiro das horas.",
      },
      {
        id: "near",
        text: "Para distinguir posições vizinhas.",
        feedback:
          "Em uma onda lenta, as vizinhas ficam quase iguais. Quem as separa são as rápidas.",
      },
      {
        id: "late",
        text: "Para as últimas palavras; as rápidas ficam com as primeiras.",
        feedback: "Toda posição recebe um valor de cada onda.",
      },
      {
        id: "meaning",
        text: "Para carregar o significado da palavra.",
        feedback: "Nenhuma onda sabe que palavra está ali.",
      },
    ],
    link: { figure: "waves", settings: { pair: 8 } },
  },
] satisfies Question[];
