import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "same-offset",
    chapter: "distance",
    kind: "single",
    stem: "Com d par, qual produto escalar é igual a PE(2) · PE(5)?",
    options: [
      {
        id: "offset",
        correct: true,
        text: "PE(40) · PE(43)",
        feedback: "Os dois têm deslocamento 3, e nada mais importa.",
      },
      {
        id: "ratio",
        text: "PE(20) · PE(50)",
        feedback: "A razão é a mesma, mas o deslocamento é 30.",
      },
      { id: "sum", text: "PE(3) · PE(4)", feedback: "A soma é a mesma, mas o deslocamento é 1." },
      {
        id: "product",
        text: "PE(1) · PE(10)",
        feedback: "O produto é o mesmo, mas o deslocamento é 9.",
      },
    ],
    link: { figure: "distance", settings: { position: 40, offset: 3 } },
  },
  {
    id: "monotonic",
    chapter: "distance",
    kind: "truefalse",
    stem: "Quanto mais distantes duas posições, menor o produto escalar entre elas, sem exceção.",
    answer: false,
    feedback:
      "Ele tende a cair, mas volta a subir no deslocamento 4 com d = 16, 6 com d = 64 e 44 com d = 512.",
    link: { figure: "distance", settings: { dimensions: 16, offset: 4 } },
  },
  {
    id: "sine-alone",
    chapter: "distance",
    kind: "single",
    stem: "Por que juntar um cosseno a cada seno? Só os senos não bastariam?",
    options: [
      {
        id: "rotation",
        correct: true,
        text: "Com os dois, deslocar é sempre a mesma rotação.",
        feedback:
          "O seno sozinho não diz se a onda está subindo ou descendo, e por isso não diz onde ela estará k passos adiante.",
      },
      {
        id: "odd",
        text: "Os cossenos são necessários para os tokens em posição ímpar.",
        feedback: "Toda posição recebe os dois. Par e ímpar se referem às dimensões.",
      },
      {
        id: "bounded",
        text: "O cosseno mantém os valores entre −1 e 1.",
        feedback: "O seno já fica nesse intervalo sozinho.",
      },
      {
        id: "same",
        text: "Bastariam: o cosseno só está ali por tradição.",
        feedback:
          "Sem ele, o produto escalar dependeria de onde as posições estão, e não só do deslocamento.",
      },
    ],
    link: { figure: "distance", settings: { offset: 8 } },
  },
] satisfies Question[];
