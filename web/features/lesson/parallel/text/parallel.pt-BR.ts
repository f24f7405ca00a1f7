import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "RNN ou Transformer",
  title: "Ler em ordem ou tudo de uma vez",
  tokens: "Tokens no texto (N)",
  recurrent: "RNN ou LSTM",
  transformer: "Transformer (uma camada)",
  roles: {
    current: "em processamento",
    context: "disponível como contexto",
    unread: "ainda não lida",
  },
  recurrentFirst: "Passo 1 de {total}: lê “{word}”, ainda sem nada na memória.",
  recurrentLater:
    "Passo {step} de {total}: lê “{word}”, com uma memória das palavras anteriores. Teve de esperar por elas.",
  transformerFirst:
    "Passo 1 de 1: as {total} palavras são processadas juntas, cada uma com todas as outras como contexto.",
  transformerAlone: "Passo 1 de 1: com uma palavra só, os dois fazem o mesmo. Digite mais algumas.",
  transformerLater: "Terminou no passo 1, sem nunca saber qual palavra vinha primeiro.",
  price: "O preço, em um texto longo",
  steps: "Passos em sequência",
  work: "Atualizações ou pares comparados",
  caption:
    "Para {tokens} tokens, uma RNN dá {steps} passos, cada um esperando o anterior. Uma camada de Transformer dá um só, mas compara {pairs} pares: {memory} de pontuações por cabeça, se todas forem guardadas.",
};

export const questions: QuestionWords = {
  "pairs-count": {
    stem: "Quantos pares de tokens a atenção compara em um texto de 200 tokens? Conte cada token com ele mesmo, e os dois sentidos.",
    slips: {
      steps: "Esse é o número de passos de uma RNN.",
      doubled: "Isso é 2N. A atenção paga N vezes N.",
    },
    feedback: "Cada um dos 200 tokens olha para todos os 200: N².",
  },
  "rnn-or-transformer": {
    stem: "Em comparação com uma RNN, o que vale para uma camada de Transformer?",
    options: {
      parallel: {
        text: "Ela pode processar todos os tokens ao mesmo tempo.",
        feedback: "Nenhum token espera pelo outro.",
      },
      square: {
        text: "As comparações crescem com o quadrado do comprimento.",
        feedback: "O dobro de texto pede o quádruplo de comparações.",
      },
      free: {
        text: "Ela ganha a ordem das palavras de graça.",
        feedback: "Essa vantagem é da RNN.",
      },
      less: {
        text: "Ela faz menos contas no total em um texto muito longo.",
        feedback: "Ela faz mais, só que as contas podem ser feitas em paralelo.",
      },
    },
  },
};
