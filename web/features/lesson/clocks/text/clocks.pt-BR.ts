import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Relógios",
  title: "Uma posição em quatro relógios",
  stage: "Mostrar",
  stages: { clocks: "Relógios", waves: "Ondas", table: "Tabela", bits: "Bits" },
  speed: "{speed} rad por posição",
  descriptions: {
    clocks:
      "Quatro relógios, com um ponteiro cada. A cada posição, o primeiro ponteiro gira 1 radiano, e cada um dos outros gira metade do anterior.",
    waves:
      "O seno de cada ponteiro, desenhado posição a posição, forma uma onda. Quanto mais lento o ponteiro, mais longa a onda.",
    table:
      "O seno e o cosseno de cada ponteiro viram duas células coloridas, e a tabela se preenche linha a linha.",
    bits: "Quatro bits contam as posições, com o mais rápido à esquerda. Cada um alterna na metade do ritmo do anterior.",
  },
  captions: {
    clocks:
      "O relógio {clock} gira {speed} rad por posição. Na posição {position}, o ponteiro está em {position}\u00a0×\u00a0{speed}\u00a0=\u00a0{angle} rad: o seno é {sine} e o cosseno, {cosine}. Esses dois números vão para o vetor.",
    waves:
      "O seno de cada ponteiro desenha uma onda, sem saltos. A primeira se repete a cada {fastest} posições; a última, a cada {slowest}, mais ou menos.",
    table: "A linha destacada é o vetor da posição {position}: {vector}.",
    bits: "A posição {position} se escreve {bits}, do bit mais rápido ao mais lento. Eles têm ritmos diferentes, como os relógios, mas saltam.",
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
