export default {
  shortName: "À mão",
  title: "A fórmula feita à mão",
  mode: "Modo",
  modes: { follow: "Acompanhar", fill: "Preencher" },
  slips: "Simule um erro comum",
  degrees: "Calculadora em graus",
  unpaired: "Cada coluna com sua própria frequência",
  dimension: "Dimensão {column}: o {wave} do par i\u00a0=\u00a0{pair}",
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
