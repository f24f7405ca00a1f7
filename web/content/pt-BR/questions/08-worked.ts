import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "cell-sine",
    chapter: "worked",
    kind: "numeric",
    decimals: 2,
    stem: "Com d = 3, quanto vale PE(2, 0)? Use duas casas decimais.",
    answers: [
      { value: 0.9092974268, tolerance: 0.01, correct: true },
      {
        value: 0.0348994967,
        tolerance: 0.01,
        feedback: "Esse é o resultado em graus. O ângulo está em radianos.",
      },
      {
        value: -0.4161468365,
        tolerance: 0.01,
        feedback: "Esse é o cosseno, que vai na dimensão 1.",
      },
    ],
    feedback: "O par 0 tem divisor 1, então é o seno de 2 radianos.",
    link: { figure: "worked", settings: { position: 2 } },
  },
  {
    id: "cell-cosine",
    chapter: "worked",
    kind: "numeric",
    decimals: 2,
    stem: "Com d = 3, quanto vale PE(3, 1)? Use duas casas decimais.",
    answers: [
      { value: -0.9899924966, tolerance: 0.01, correct: true },
      ...[0.9899924966, 0.9986295348, 0.9999791129].map((value) => ({
        value,
        tolerance: 0.01,
        feedback:
          "Confira o sinal. Esse valor também sai de usar graus, ou de dar à dimensão 1 uma frequência só dela.",
      })),
    ],
    feedback: "A dimensão 1 é do par 0, então é o cosseno de 3 radianos.",
    link: { figure: "worked", settings: { position: 3 } },
  },
  {
    id: "slowest-frequency",
    chapter: "worked",
    kind: "numeric",
    decimals: 4,
    stem: "O par i gira 1 ÷ 10000^(2i/d) radianos por posição. Em um vetor muito largo, de que valor isso se aproxima no último par?",
    answers: [
      { value: 0.0001, tolerance: 1e-5, correct: true },
      { value: 10000, tolerance: 0, feedback: "Esse é o divisor. A frequência é o inverso dele." },
      { value: 1, tolerance: 0, feedback: "Esse é o par 0, o mais rápido." },
    ],
    feedback: "No último par, 2i/d é quase 1.",
    link: { figure: "heatmap", settings: { dimensions: 4096, row: 1, column: 4094 } },
  },
] satisfies Question[];
