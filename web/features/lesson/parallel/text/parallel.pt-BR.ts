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
  transformerLater: "Terminou no passo 1, sem nunca saber qual palavra vinha primeiro.",
  price: "O preço, em um texto longo",
  steps: "Passos em sequência",
  work: "Atualizações ou pares comparados",
  caption:
    "Para {tokens} tokens, uma RNN dá {steps} passos, cada um esperando o anterior. Uma camada de Transformer dá um só, mas compara {pairs} pares: {memory} de pontuações por cabeça, se todas forem guardadas.",
};
