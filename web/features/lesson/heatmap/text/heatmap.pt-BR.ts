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
  curves: "Esta linha e esta coluna, em gráficos",
  rowCurve: "Linha {row}: o vetor de uma posição",
  columnCurve: "Coluna {column}: uma dimensão ao longo do texto",
  captions: {
    sine: "A dimensão {column} é o seno do par {pair}. Ela se repete a cada {wavelength} posições.",
    cosine:
      "A dimensão {column} é o cosseno do par {pair}. Ela se repete a cada {wavelength} posições.",
    repeats:
      "Como a tabela tem {positions}, essa onda sozinha não distingue todas: é preciso olhar a linha inteira.",
    slow: "Nestas {positions}, não completa nem uma volta: é uma onda lenta, que separa posições distantes.",
    short: "Estas {positions} são poucas para ela dar a volta.",
    values: {
      one: "A dimensão {column} vale {largest} em todas as {positions} posições, e por isso nada diz sobre a ordem.",
      other:
        "Em {positions} posições, a dimensão {column} assume {count} valores diferentes. O maior é {largest}.",
    },
  },
};
