export default {
  shortName: "Atenção",
  title: "A atenção busca palavras",
  word: "Token em foco",
  positions: "Com posição",
  head: "Cabeça (0 escolhe a mais nítida)",
  block: "Atenção",
  next: ["Ver os pesos", "Ver a mistura"],
  mix: "A mistura que “{word}” recebe:",
  leftOut: "Esta é uma parte da atenção do modelo. O resto funciona do mesmo jeito.",
  captions: {
    arcs: "“{word}” olha para todas as palavras. Quanto mais grosso o arco, mais ele traz daquela palavra. Agora arraste “{noun}” para outro lugar.",
    weights:
      "Cada arco tem um peso, e os pesos somam 100%. O maior peso que “{word}” dá é o de “{most}”: {weight}.",
    mix: "“{word}” mistura as palavras conforme os pesos. Essa mistura é tudo o que ele aprende aqui. Será que outra ordem muda a mistura?",
    same: "A ordem mudou, mas cada palavra levou seu arco junto. Então “{word}” recebe a mesma mistura, e a resposta não tem como mudar.",
    different:
      "Com posição, os arcos dependem da ordem: o peso de “{most}” era {before} e agora é {weight}.",
  },
};
