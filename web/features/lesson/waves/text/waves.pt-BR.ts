import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Ondas",
  title: "Uma frase, uma onda de cada vez",
  example: "O rei e a rainha estão andando na estrada",
  pair: "Par (0 é o mais rápido)",
  word: "Posição comparada",
  near: "Com a posição",
  far: "E com a posição",
  tooShort: "Digite pelo menos três palavras, em Mais opções.",
  wave: "O seno do par {pair}, que se repete a cada {wavelength} posições",
  comparison: "A que distância de “{word}” fica cada palavra?",
  columns: ["Palavra", "Altura", "Nesta onda", "No vetor inteiro"],
  clocks: "Cada par como um ponteiro de relógio",
  clocksDescription:
    "Um relógio para cada par, com um ponteiro para cada uma das três palavras. Os ponteiros ficam afastados nos primeiros relógios e juntos nos últimos.",
  slower: {
    one: "Em um relógio mais lento, os ponteiros quase coincidem.",
    other: "Em {count} relógios mais lentos, os ponteiros quase coincidem.",
  },
  captions: {
    coincide: "Duas das marcas estão na mesma palavra. Escolha três posições diferentes.",
    waveRight: "Nesta onda, “{word}” fica mais perto de “{near}” que de “{far}”, como na frase.",
    waveLevel: "Nesta onda, as diferenças são parecidas demais para distinguir as palavras.",
    waveWrong: "Esta onda engana: “{word}” parece mais perto de “{far}” que de “{near}”.",
    wholeRight: "Os vetores inteiros, com as {dimensions} dimensões, acertam.",
    wholeWrong: "Com {dimensions} dimensões, até os vetores inteiros erram aqui.",
    equal:
      "As duas palavras estão à mesma distância da primeira. Escolha outras posições para ver se uma onda as distingue.",
  },
};

export const questions: QuestionWords = {
  "equal-heights": {
    stem: "Se duas palavras têm quase a mesma altura em uma onda, elas estão próximas na frase.",
    feedback:
      "A onda se repete. Na mais rápida, as posições 1 e 8 têm alturas 0,84 e 0,99. Só o vetor inteiro diz.",
  },
  "slow-waves": {
    stem: "Para que servem as ondas lentas?",
    options: {
      far: {
        text: "Para distinguir posições distantes.",
        feedback:
          "Elas ainda não deram a volta quando as rápidas já deram, como o ponteiro das horas.",
      },
      near: {
        text: "Para distinguir posições vizinhas.",
        feedback:
          "Em uma onda lenta, as vizinhas ficam quase iguais. Quem as separa são as rápidas.",
      },
      late: {
        text: "Para as últimas palavras; as rápidas ficam com as primeiras.",
        feedback: "Toda posição recebe um valor de cada onda.",
      },
      meaning: {
        text: "Para carregar o significado da palavra.",
        feedback: "Nenhuma onda sabe que palavra está ali.",
      },
    },
  },
};
