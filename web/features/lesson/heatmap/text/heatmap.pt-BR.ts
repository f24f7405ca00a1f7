import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Mapa de calor",
  title: "A tabela de vetores de posição",
  description: "Mapa de calor de {positions} posições, uma por linha, por {dimensions} dimensões.",
  layout: "Disposição",
  zoom: "Nível de zoom",
  top: "Primeira posição visível",
  left: "Primeira dimensão visível",
  zoomIn: "Ampliar",
  zoomOut: "Reduzir",
  panLeft: "Mover para a esquerda",
  panRight: "Mover para a direita",
  panUp: "Mover para cima",
  panDown: "Mover para baixo",
  ends: { left: "← rápidas", right: "lentas →" },
  curves: "Gráficos",
  rowCurve: "Linha {row}: o vetor de uma posição",
  columnCurve: "Coluna {column}: uma dimensão ao longo do texto",
  captions: {
    sine: "A coluna {column} é o seno do relógio {pair}, que dá a volta a cada {wavelength} posições.",
    cosine:
      "A coluna {column} é o cosseno do relógio {pair}, que dá a volta a cada {wavelength} posições.",
    repeats: "A coluna se repete; é a linha inteira que identifica a posição.",
    slow: "A tabela acaba antes, na posição {last}. Um relógio lento assim distingue posições distantes.",
    short: "A tabela acaba antes disso, na posição {last}.",
    onlyValue: "A tabela só tem a posição 0, em que a dimensão {column} vale {largest}.",
    values: {
      one: "A dimensão {column} vale {largest} em todas as {positions} posições, e por isso nada diz sobre a ordem.",
      other:
        "Em {positions} posições, a dimensão {column} assume {count} valores diferentes. O maior é {largest}.",
    },
  },
};

export const questions: QuestionWords = {
  "sinusoid-idea": {
    stem: "Qual é a ideia por trás do esquema de senos e cossenos?",
    options: {
      signature: {
        text: "Ondas de várias frequências dão a cada posição uma assinatura própria.",
        feedback:
          "Uma onda se repete, mas o conjunto não. A assinatura sai de uma fórmula, e dá para ler distâncias nela.",
      },
      alternate: {
        text: "Os tokens em posição par recebem um seno, e os em posição ímpar, um cosseno.",
        feedback:
          "Par e ímpar se referem às dimensões, não aos tokens. Toda posição recebe senos e cossenos.",
      },
      concatenate: {
        text: "Um seno e um cosseno são concatenados ao embedding, como duas dimensões a mais.",
        feedback:
          "O vetor de posição tem o tamanho do embedding e é somado a ele. Nada é concatenado.",
      },
      frequencies: {
        text: "Em cada par, o seno gira depressa e o cosseno gira devagar.",
        feedback:
          "O seno e o cosseno de um par têm a mesma frequência. É de um par para o seguinte que ela diminui.",
      },
    },
    model:
      "Cada par de dimensões é um seno e um cosseno da posição, e cada par tem sua frequência, da rápida à muito lenta. Juntos, eles dão a cada posição uma assinatura única, calculada por fórmula, sem nada para treinar. Andar k posições sempre gira cada par pelo mesmo ângulo, e assim o modelo consegue ler distâncias nos vetores.",
    keyPoints: [
      "Usa ondas de várias frequências diferentes.",
      "Cada posição ganha uma assinatura única, fixada por fórmula.",
      "A distância entre duas posições pode ser lida nos vetores.",
    ],
  },
  fastest: {
    stem: "Quais dimensões mudam mais depressa de uma posição para a seguinte?",
    options: {
      first: {
        text: "As primeiras, 0 e 1.",
        feedback: "O par 0 divide a posição por 1, e gira um radiano inteiro a cada passo.",
      },
      last: {
        text: "As últimas.",
        feedback: "Quanto maior o i, maior o divisor e mais lenta a onda.",
      },
      even: {
        text: "As pares, que guardam os senos.",
        feedback: "O seno e seu cosseno giram na mesma velocidade.",
      },
      all: {
        text: "Todas mudam na mesma velocidade.",
        feedback: "Nesse caso, a tabela se repetiria depois de umas seis posições.",
      },
    },
  },
  "layout-bug": {
    stem: "Pôr todos os senos primeiro e todos os cossenos depois é um erro de implementação.",
    feedback:
      "Isso só reordena as dimensões, e modelos reais fazem assim. Basta usar o modelo com a mesma disposição do treino.",
  },
};
