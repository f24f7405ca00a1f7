import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Tentativas",
  title: "Cada tentativa, com seu defeito",
  words: "Palavras na frase (N)",
  criterion: "Critério",
  embeddingSize: "Números de um embedding",
  scorecard: "Os quatro, em cinco critérios",
  count: {
    description:
      "Os vetores de duas palavras, em barras: primeiro sozinhos, depois com a posição somada ao primeiro número, que cresce até os outros quase sumirem.",
    alone: "Só as palavras (sem treino)",
    added: "Somando a posição {position}",
    similarity: "semelhança",
    drowned:
      "Na posição {position}, “{first}” e “{second}” ficam quase iguais: a semelhança é {after}, e o máximo é 1. A contagem abafou o significado.",
    afloat:
      "Na posição {position}, a semelhança entre “{first}” e “{second}” vai de {before} para {after}. Avance no texto, e ela chega perto de 1.",
  },
  fraction: {
    description:
      "Duas réguas de 0 a 1, para um texto curto e um longo. No longo, as mesmas palavras ficam espremidas perto do 0.",
    length: "Texto de {length} palavras",
    caption:
      "“{word}” está na posição {position} nos dois textos. No curto, recebe {here}; no de {length} palavras, {there}. O número já não diz onde a palavra está.",
  },
  bits: {
    description: "Cada posição em binário: uma linha por bit e uma coluna por posição.",
    bit: "bit {bit}",
    neighbour: "ao lado:",
    far: "mais longe:",
    flips: { none: "nenhum bit muda", one: "{count} bit muda", other: "{count} bits mudam" },
    differ: { none: "nenhum bit", one: "um só bit", other: "{count} bits" },
    jumps:
      "As posições {before} e {position} são vizinhas, mas diferem em {near}. A {far}, a {gap} casas da {position}, difere dela em {distant}: parece mais próxima que a vizinha.",
    steps:
      "As posições {before} e {position} diferem em {near}, como se espera de vizinhas. Agora tente uma posição par.",
  },
  hint: "Cada marca é calculada a partir dos vetores. Escolha uma para ver a medição.",
  verdicts: { holds: "cumpre", fails: "não cumpre" },
  wishes: {
    bounded: {
      name: "Limitado",
      measure: "O maior número no vetor de cada posição",
      axis: "Tamanho",
      holds: "{name}: nenhum número passa de {most}, por mais longa que seja a frase.",
      fails:
        "{name}: com {words} palavras, os valores chegam a {most}, enquanto os números de um embedding ficam perto de ±1. A posição abafa o significado.",
    },
    unique: {
      name: "Único",
      measure: "A distância até a posição mais parecida",
      axis: "Distância",
      holds:
        "{name}: não há duas posições com o mesmo vetor. As duas mais próximas distam {least}.",
      fails: "{name}: há posições com o mesmo vetor. Faltam dimensões para {words} palavras.",
    },
    stable: {
      name: "Igual para qualquer N",
      measure: "Quanto cada vetor muda quando N vai de {words} para {twice}",
      axis: "Distância",
      holds: "{name}: a posição recebe o mesmo vetor, seja qual for o tamanho da frase.",
      fails:
        "{name}: a posição {last} vale {here} em uma frase de {words} palavras, mas {there} em uma de {twice}. O mesmo lugar recebe valores diferentes.",
    },
    even: {
      name: "Passos iguais",
      measure: "O tamanho do passo de cada posição para a seguinte",
      axis: "Tamanho do passo",
      holds: "{name}: todos os passos têm o mesmo tamanho, {most}.",
      fails:
        "{name}: os passos variam de {least} a {most}, e “a palavra seguinte” muda de cara conforme o lugar.",
    },
    relative: {
      name: "Só a distância importa",
      measure: "PE(p) · PE(p + {offset}) em cada posição p",
      axis: "Produto escalar",
      holds:
        "{name}: posições à distância {offset} têm sempre produto escalar {most}, e cada distância tem seu valor fixo.",
      fails:
        "{name}: para posições à distância {offset}, o produto escalar varia de {least} a {most}, conforme o lugar.",
    },
  },
};

export const questions: QuestionWords = {
  flaws: {
    stem: "Associe cada tentativa ao seu principal defeito.",
    pairs: [
      { prompt: "Índice: 0, 1, 2…", match: "Abafa o significado" },
      { prompt: "Fração: p ÷ (N − 1)", match: "Muda conforme N" },
      { prompt: "Dígitos binários", match: "Dá passos desiguais" },
    ],
    feedback:
      "O índice não tem limite, a fração depende do tamanho da frase, e o binário pode trocar um bit ou vários em um só passo.",
  },
  "fraction-value": {
    stem: "No esquema da fração, que valor a posição 3 recebe em uma frase de 13 palavras?",
    slips: { length: "Você dividiu por N. A última posição é N − 1." },
    feedback: "3 ÷ 12 = 0,25. Em uma frase de 4 palavras, a mesma posição valeria 1.",
  },
};
