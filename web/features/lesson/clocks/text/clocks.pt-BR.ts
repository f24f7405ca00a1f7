import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Relógios",
  title: "Dos bits às ondas, das ondas à tabela",
  stage: "Mostrar",
  stages: { bits: "1 · Bits", waves: "2 · Ondas", table: "3 · Tabela" },
  descriptions: {
    bits: "Quatro bits contam as posições, com o mais rápido à esquerda. Cada um alterna na metade do ritmo do anterior.",
    waves:
      "Os bits viram ondas, cada uma traçada por um ponteiro com metade da velocidade do anterior.",
    table:
      "O seno e o cosseno de cada ponteiro viram duas células coloridas, e a tabela se preenche linha a linha.",
  },
  captions: {
    bits: "A posição {position} se escreve {bits}, começando pelo bit mais rápido. Arraste-a: cada bit salta no seu ritmo.",
    waves:
      "Acabaram os saltos. O primeiro ponteiro dá a volta a cada {fastest} posições; o último, a cada {slowest}. Gire um ponteiro ou arraste a posição.",
    table: "A linha destacada é o vetor da posição {position}: {vector}.",
  },
};

export const questions: QuestionWords = {
  "slow-hand": {
    stem: "Para que servem os relógios lentos?",
    options: {
      laps: {
        text: "Para distinguir posições distantes, em que o ponteiro rápido já deu a volta.",
        feedback: "Como o ponteiro das horas, que distingue 1h05 de 2h05.",
      },
      neighbours: {
        text: "Para distinguir posições vizinhas.",
        feedback: "Entre vizinhas, o ponteiro lento mal se mexe. Isso é com os rápidos.",
      },
      meaning: {
        text: "Para guardar o significado da palavra.",
        feedback: "Nenhum relógio depende da palavra. O significado está no embedding.",
      },
    },
  },
};
