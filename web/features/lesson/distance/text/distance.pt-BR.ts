import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Distância",
  title: "Mesma distância, mesmos ângulos",
  position: "Posição p",
  other: "Posição p + k",
  offset: "Distância k",
  product: "Produto escalar",
  map: "Cada posição contra todas as outras",
  curve: "Semelhança por deslocamento",
  rises: "Aqui ela sobe",
  turn: "Um deslocamento de {offset} gira o par {pair} em {angle} rad, de onde quer que se parta.",
  clock: "relógio {clock}",
  angle: "ângulo",
  description:
    "Quatro relógios, cada um com um ponteiro para cada uma de duas palavras. Do mais rápido ao mais lento, o ponteiro da segunda palavra fica a {angles} radianos do da primeira.",
  papers: "Aqui os relógios são os do Transformer original, com {dimensions} dimensões.",
  fading: "A semelhança diminui?",
  captions: {
    apart: {
      none: "As duas palavras estão na mesma posição, e os ponteiros coincidem. Aumente a distância.",
      one: "“{first}” e “{second}” estão lado a lado. Arraste os dois pelo texto: os ponteiros giram, mas o ângulo entre eles não muda.",
      other:
        "“{first}” está a {count} posições de “{second}”. Arraste os dois pelo texto: os ponteiros giram, mas o ângulo entre eles não muda.",
    },
    returns:
      "Aqui a semelhança não se perde: começa em {start} e volta a {peak} no deslocamento {at}.",
    even: "PE({position}) · PE({other}) = {product}, como para quaisquer duas posições com deslocamento {offset}.",
    odd: "PE({position}) · PE({other}) = {product}. Com d ímpar, o último seno fica sem cosseno, e o valor varia um pouco com p.",
    rises: "A semelhança tende a cair, mas volta a subir já no deslocamento {rise}.",
    falls:
      "Nestes deslocamentos ela ainda não voltou a subir. Aumente as posições para achar onde isso acontece.",
  },
};

export const questions: QuestionWords = {
  "same-offset": {
    stem: "Com d par, qual produto escalar é igual a PE(2) · PE(5)?",
    options: {
      offset: {
        text: "PE(40) · PE(43)",
        feedback: "Os dois têm deslocamento 3, e nada mais importa.",
      },
      ratio: { text: "PE(20) · PE(50)", feedback: "A razão é a mesma, mas o deslocamento é 30." },
      sum: { text: "PE(3) · PE(4)", feedback: "A soma é a mesma, mas o deslocamento é 1." },
      product: { text: "PE(1) · PE(10)", feedback: "O produto é o mesmo, mas o deslocamento é 9." },
    },
  },
  monotonic: {
    stem: "Quanto mais distantes duas posições, menor o produto escalar entre elas, sem exceção.",
    feedback:
      "Ele tende a cair, mas volta a subir no deslocamento 4 com d = 16, 6 com d = 64 e 44 com d = 512.",
  },
  "sine-alone": {
    stem: "Por que juntar um cosseno a cada seno? Só os senos não bastariam?",
    options: {
      rotation: {
        text: "Com os dois, deslocar é sempre a mesma rotação.",
        feedback:
          "O seno sozinho não diz se a onda está subindo ou descendo, e por isso não diz onde ela estará k passos adiante.",
      },
      odd: {
        text: "Os cossenos são necessários para os tokens em posição ímpar.",
        feedback: "Toda posição recebe os dois. Par e ímpar se referem às dimensões.",
      },
      bounded: {
        text: "O cosseno mantém os valores entre −1 e 1.",
        feedback: "O seno já fica nesse intervalo sozinho.",
      },
      same: {
        text: "Bastariam: o cosseno só está ali por tradição.",
        feedback:
          "Sem ele, o produto escalar dependeria de onde as posições estão, e não só do deslocamento.",
      },
    },
  },
};
