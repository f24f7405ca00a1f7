export default {
  words: "As palavras que o modelo lê",
  keys: "As setas movem uma palavra. Enter mostra os arcos dela e os pesos.",
  block: "Bloco {block}",
  answer: "resposta",
  wrongAnswer: "resposta errada",
  weights: "{title}: “{word}” divide sua atenção assim: {shares}.",
  nothingEnters: "nenhuma posição entra aqui",
  positionOf: "Posição de “{word}”",
  dragPosition: "Posições: arraste uma",
  untrained: "nunca treinadas",
};
