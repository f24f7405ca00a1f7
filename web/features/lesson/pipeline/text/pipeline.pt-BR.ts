import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Fluxograma",
  title: "Da frase à entrada do Transformer",
  example: "Exemplo, se não houver frase",
  examples: { story: "o cão mordeu o homem", short: "Eu comi antes" },
  numbers: "Números",
  twins: { same: "iguais", different: "diferentes" },
  embeddings: "Embeddings",
  sources: { untrained: "Não treinados", trained: "Treinados por mim (skip-gram)" },
  token: "Escolha um token para ver seus números",
  diagram:
    "Fluxograma: a frase vira um embedding por token; a cada um soma-se um vetor de posição; as somas entram em um bloco Transformer.",
  input: "Entrada",
  groups: {
    embeddings: "1 · Embeddings (não treinados)",
    trainedEmbeddings: "1 · Embeddings (treinados por você)",
    positions: "2 · Vetores de posição",
    sums: "3 · Somas",
    block: "4 · Bloco Transformer",
  },
  positionNode: "posição {position}",
  untrainedNode: "{position}: sem treino",
  positionShort: "pos. {position}",
  window: "Posições à vista: {positions}. A frase tem {count} tokens; escolha outro em Números.",
  steps: [
    "A entrada. A frase é dividida em tokens: aqui, um para cada palavra.",
    "Passo 1 de 4. Cada token vira um embedding, o mesmo onde quer que a palavra apareça.",
    "Passo 2 de 4. Cada posição ganha um vetor do mesmo tamanho, seja qual for a palavra.",
    "Passo 3 de 4. Os dois são somados, número a número. O vetor não ganha dimensões.",
    "Passo 4 de 4. Todas as somas entram juntas no bloco.",
  ],
  threeVectors: "Os três vetores de “{word}”, na posição {position}",
  attention: "Dentro do bloco, “{word}” dá mais atenção a",
  attentionNote: "Pesos de atenção reais, de um bloco não treinado: ainda não significam nada.",
  captions: {
    apart:
      "Os dois “{word}” têm o mesmo embedding, mas posições diferentes. As somas saem diferentes, e o bloco os distingue.",
    alike:
      "Os dois “{word}” têm o mesmo embedding e, com este esquema, a mesma soma. O bloco não consegue distingui-los.",
    lengths:
      "“{word}” entra como seu embedding (tamanho {meaning}) mais o vetor da posição {token} (tamanho {position}).",
    nothingAdded:
      "“{word}” entra só com seu embedding (tamanho {meaning}): na posição {token}, nada é somado.",
    unknown:
      "O (?) marca uma palavra ausente ou rara demais no seu texto de treino: o vetor dela não foi treinado.",
    drowned: "A posição é tão maior que abafa o significado.",
    outweighed:
      "Este embedding é pequeno perto de um vetor de valores entre ±1. O Transformer de 2017 amplia os embeddings antes de somar.",
    twinDifferent: "A mesma palavra na posição {twin} tem o mesmo embedding, mas outra soma.",
    twinSame:
      "A mesma palavra na posição {twin} tem exatamente a mesma soma, e o bloco não distingue as duas.",
  },
  firstWords: "(as primeiras {count} palavras)",
  mermaidLimit: "Ele traz as primeiras {count} palavras, porque o Mermaid para em 500 arestas.",
};

export const questions: QuestionWords = {
  "added-size": {
    stem: "Um embedding tem 512 dimensões. Quantas o vetor passa a ter depois de codificada a posição?",
    slips: {
      concatenated: "Isso seria concatenar os dois vetores.",
      appended: "Isso seria acrescentar a posição como mais um número.",
    },
    feedback: "O vetor de posição é somado número a número, e o tamanho não muda.",
  },
  "same-word": {
    stem: "Uma palavra que aparece duas vezes na frase recebe dois embeddings diferentes.",
    feedback: "O embedding é o mesmo. O que muda é o vetor de posição e, com ele, a soma.",
    sentence: "o cão viu o gato",
  },
};
