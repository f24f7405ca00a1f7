import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "À mão",
  title: "A fórmula feita à mão",
  mode: "Modo",
  modes: { follow: "Acompanhar", fill: "Preencher" },
  slips: "Simule um erro comum",
  degrees: "Calculadora em graus",
  unpaired: "Cada coluna com sua própria frequência",
  dimension: "Dimensão {column}: o {wave} do par i\u00a0=\u00a0{pair}",
  row: "dim. {column}",
  waves: { sine: "seno", cosine: "cosseno" },
  steps: {
    divisor: "1. O divisor do par",
    angle: "2. O ângulo, em radianos",
    value: "3. O valor da posição",
    sum: "4. Somado ao embedding",
  },
  names: { divisor: "divisor", angle: "ângulo", value: "valor", sum: "soma" },
  illustrative: "O embedding é ilustrativo.",
  fillNote: "Use pelo menos duas casas decimais e tecle Enter para conferir.",
  judgements: {
    right: "✓ Certo.",
    digits: "Quase. Use pelo menos duas casas decimais.",
    unclear:
      "Use mais casas decimais: com tão poucas, uma conta errada também dá esse número. Confira se a calculadora está em radianos.",
    degrees: "✗ Esse é o resultado em graus. Ponha a calculadora em radianos.",
    exponent:
      "✗ Esse é o resultado com o expoente errado. Use o par i, não a coluna: o seno e seu cosseno têm o mesmo divisor.",
    either:
      "✗ Esse valor sai tanto em graus quanto com o expoente errado. Use radianos, e o par i no lugar da coluna.",
    both: "✗ Esse é o resultado em graus e com o expoente errado, juntos. Use radianos, e o par i no lugar da coluna.",
    wrong: "✗ Ainda não. Confira o passo anterior.",
    unreadable: "Digite um número, como 0,14.",
  },
  caption: "A posição {position} tem o vetor {vector}, e a soma é {sum}.",
  slippedCaption: "O erro dá {slipped}, quando a posição {position} deveria ter {vector}.",
};

export const questions: QuestionWords = {
  "cell-sine": {
    stem: "Com d = 3, quanto vale PE(2, 0)? Use duas casas decimais.",
    slips: {
      degrees: "Esse é o resultado em graus. O ângulo está em radianos.",
      cosine: "Esse é o cosseno, que vai na dimensão 1.",
    },
    feedback: "O par 0 tem divisor 1, então é o seno de 2 radianos.",
  },
  "cell-cosine": {
    stem: "Com d = 3, quanto vale PE(3, 1)? Use duas casas decimais.",
    slips: {
      sign: "Confira o sinal. Esse valor também sai de usar graus, ou de dar à dimensão 1 uma frequência só dela.",
    },
    feedback: "A dimensão 1 é do par 0, então é o cosseno de 3 radianos.",
  },
  "slowest-frequency": {
    stem: "O par i gira 1 ÷ 10000^(2i/d) radianos por posição. Em um vetor muito largo, de que valor isso se aproxima no último par?",
    slips: {
      divisor: "Esse é o divisor. A frequência é o inverso dele.",
      fastest: "Esse é o par 0, o mais rápido.",
    },
    feedback: "No último par, 2i/d é quase 1.",
  },
};
