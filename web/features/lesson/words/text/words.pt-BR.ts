import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Embeddings",
  title: "Palavras como pontos no espaço",
  part: "Mostrar",
  parts: { space: "Exemplo 3D", train: "Treinar embeddings" },
  trio: ["rei", "rainha", "estrada"],
  turn: "Girar a visualização (graus)",
  space:
    "Três palavras como pontos em 3D. Uma seta leva cada uma do embedding à soma com o vetor de posição.",
  axis: "dim. {column}",
  path: "Caminho de “{word}” nas posições 0 a {last}",
  word: "Palavra",
  numbers: "Os números de cada uma",
  illustrative:
    "Estes embeddings são ilustrativos. Os de verdade têm centenas de dimensões. Arraste para girar.",
  spaceCaption:
    "Na posição {position}, as três se deslocam pelo mesmo vetor, {vector}. Assim, “{first}” continua a {near} de “{second}” e a {far} de “{third}”: a posição mudou, e os significados mantiveram as distâncias.",
  corpus: "Texto para aprender",
  corpora: { builtin: "Um pequeno texto inventado", own: "Meu próprio texto" },
  ownText: "Cole seu texto (até 2 MB)",
  madeUp: "O texto de exemplo é inventado: {count} frases simples, como “{example}”",
  progress: "{share} concluído",
  stepBy: "Um passo",
  map: "As {count} palavras mais próximas ou mais usadas, achatadas por PCA",
  component: "Eixo principal {number} ({share})",
  neighbours: "Mais próximas de “{word}” (cosseno)",
  unknown:
    "“{word}” não aparece duas vezes neste texto, e por isso não tem vetor. No lugar dela, veja “{fallback}”.",
  trioCaption:
    "O cosseno de “{first}” com “{second}” é {near}, e com “{third}”, {far}. Ninguém disse ao modelo o que elas significam: ele só viu as vizinhas de cada uma.",
  nearestCaption:
    "Entre {count} palavras, a mais próxima de “{word}” é “{nearest}”, com cosseno {similarity}.",
  useThem: "Usar estes vetores no fluxograma",
  trySentence: "O rei visita o mago",
  missing:
    "Os vetores de palavras precisam ser treinados antes. Você pode treiná-los aqui mesmo, com um pequeno texto inventado.",
  trainNow: "Treinar vetores de palavras",
  frames: [
    "o_rei|a_rainha|o_príncipe|a_princesa usa|herda|guarda a coroa dourada|antiga|real",
    "o_rei|a_rainha governa|comanda|protege o reino|povo|castelo",
    "o_rei|a_rainha|o_príncipe|a_princesa mora|dorme|janta no castelo|palácio",
    "o povo|soldado saúda|admira|respeita o_rei|a_rainha|o_príncipe",
    "o_rei|a_rainha visita|recebe o_príncipe|a_princesa|o_soldado",
    "o carro|caminhão|ônibus passa|freia|acelera na estrada|rua|avenida|ponte",
    "a estrada|rua|avenida longa|estreita|asfaltada cruza|alcança a cidade|vila",
    "o_cão|o_gato|o_cavalo|a_vaca come|bebe|descansa no sítio|pasto",
    "o fazendeiro alimenta|lava|chama o cão|gato|cavalo|boi faminto|pequeno",
    "a cozinheira assa|corta|serve o pão|bolo|pudim fresco|quente",
    "nós provamos|compramos|dividimos o pão|bolo|pudim|doce gostoso|fresco no almoço|lanche",
  ],
};

export const questions: QuestionWords = {
  context: {
    stem: "Por que o word2vec põe “rei” perto de “rainha”?",
    options: {
      contexts: {
        text: "Elas aparecem em contextos parecidos.",
        feedback: "As duas usam coroa e governam reinos. Contextos parecidos aproximam os vetores.",
      },
      dictionary: {
        text: "Um dicionário as registra como relacionadas.",
        feedback: "O modelo não recebe definições, só texto corrido.",
      },
      adjacent: {
        text: "Elas costumam aparecer uma ao lado da outra.",
        feedback: "Elas nem precisam se encontrar. O que conta é terem as mesmas vizinhas.",
      },
      position: {
        text: "Elas tendem a ocupar a mesma posição na frase.",
        feedback: "O embedding nada sabe de posição. É por isso que ela precisa ser somada.",
      },
    },
  },
  "skip-gram": {
    stem: "Como se chama o método do word2vec que, a partir de uma palavra, prevê as vizinhas?",
    accepted: [
      "skip-gram",
      "modelo skip-gram",
      "método skip-gram",
      "algoritmo skip-gram",
      "skip-gram com amostragem negativa",
      "o skip-gram",
      "o modelo skip-gram",
      "o método skip-gram",
      "o algoritmo skip-gram",
      "o skip-gram com amostragem negativa",
    ],
    mistaken: [
      {
        text: "GloVe",
        feedback: "O GloVe é outro método: ele se ajusta a contagens feitas no texto inteiro.",
      },
      { text: "CBOW", feedback: "O CBOW faz o caminho inverso, das vizinhas para a palavra." },
    ],
    feedback: "O skip-gram aprende distinguindo as vizinhas reais de palavras sorteadas.",
  },
};
