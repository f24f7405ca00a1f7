import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Invente uma codificação",
  title: "Sua própria codificação",
  startFrom: "Ponto de partida",
  starts: { paper: "O artigo", bits: "Bits", zigzag: "Serra", bump: "Pico" },
  formula: "Uma célula, como em Python",
  letters: "p é a posição; j, a coluna; i = j // 2; d, a largura; n, o comprimento.",
  table: "A tabela",
  similarity: "Quanto duas posições se parecem",
  cosine: "Cosseno",
  scorecard: "Cinco testes de uma codificação",
  met: "Ela passa em {met} dos 5 testes.",
  apart: "As duas posições mais próximas ficam a uma distância de {least}.",
  alike: "Há posições com o mesmo vetor, e um modelo não tem como distingui-las.",
  ownTable: "Usar uma tabela de um arquivo",
  open: "Abra ou solte uma tabela",
  formats: "Uma linha por posição: CSV, texto, JSON, .npy ou .safetensors.",
  tooLarge: "Este arquivo passa de {size}. Salve menos posições: a corrida só precisa de 16.",
  opened: "As primeiras linhas de {name}. Elas ficam no seu aparelho e não entram em nenhum link.",
  backToFormula: "Voltar à fórmula",
  challenge: {
    ask: "Você consegue vencer as senoides?",
    brief: "Para vencer, chegue a 95% com menos de dois terços dos passos delas.",
    guesses: { a: "A minha vence", b: "As senoides vencem", c: "Dá empate" },
  },
  verdicts: {
    a: "Você venceu as senoides.",
    b: "As senoides venceram.",
    c: "Deu empate.",
    numbers: "O seu modelo {own}; o senoidal {sinusoidal}.",
    solved: "chegou a 95% no passo {steps}",
    unsolved: "terminou em {accuracy}",
    neither: "Nenhum dos dois chegou a 95%, então ninguém venceu.",
    hints: {
      large: "Seus valores são tão grandes que abafam os dígitos. Tente mantê-los perto de 1.",
      shared: "Há posições com o mesmo vetor. Dê um diferente a cada uma.",
      small: "Seus vetores são tão curtos que os dígitos os abafam. Tente multiplicá-los.",
      alike: "Tente deixar as posições vizinhas menos parecidas.",
    },
    learnedAhead: "Agora tente alcançar a tabela aprendida.",
    learnedMatched: "E você ainda acompanhou a tabela aprendida.",
  },
};

export const questions: QuestionWords = {
  "easy-to-tell-apart": {
    stem: "Você testa a fórmula (p % 4) / 4 em 16 posições. Qual é o pior defeito dela?",
    options: {
      shared: {
        text: "As posições 1 e 5 têm o mesmo vetor.",
        feedback: "Nenhum treino separa o que chega ao modelo como a mesma entrada.",
      },
      large: {
        text: "Os valores crescem até abafar as palavras.",
        feedback: "Eles nunca passam de 0,75.",
      },
      waves: {
        text: "Ela não tem senos, e a atenção precisa deles.",
        feedback: "A atenção não precisa de senos: uma tabela aleatória congelada funciona bem.",
      },
    },
  },
};
