export default {
  shortName: "Ordem das palavras",
  title: "As mesmas palavras em duas ordens, no mesmo bloco de atenção",
  preset: "Exemplo",
  presets: {
    scrambled: "Uma frase embaralhada",
    negation: "Onde fica o “não”",
    repeated: "Uma palavra repetida",
    own: "Minha própria frase",
  },
  pairs: {
    scrambled: ["Eu comi antes de dormir", "dormir antes Eu de comi"],
    negation: ["Eu não estudei e eu passei", "Eu estudei e eu não passei"],
    repeated: ["O cão mordeu o homem", "O homem mordeu o cão"],
  },
  example: "Só ela disse que ele mentiu",
  seed: "Semente do sorteio",
  shuffle: "Embaralhar",
  diagram:
    "A saída do bloco para cada palavra nas duas ordens, com linhas ligando a mesma palavra.",
  original: "Original",
  reordered: "Reordenada",
  change: "Mudou",
  mean: "Média",
  moved: "“{word}”, da posição {from} para a {to}: a saída mudou {difference}.",
  key: "Cada faixa é a saída de um bloco não treinado para uma palavra. “Mudou” é a distância entre as duas saídas dessa palavra.",
  firstRows: "O desenho mostra as primeiras {count} palavras; a conta usa todas.",
  tooShort: "Digite pelo menos duas palavras, para haver uma ordem a trocar.",
  captions: {
    same: "Nenhuma saída mudou, e a diferença entre as duas médias é {pooled}: zero, a menos de arredondamento. O bloco enxerga um saco de palavras.",
    different:
      "Mudaram {changed} das {total} saídas, e a diferença entre as duas médias é {pooled}. Agora o bloco distingue as frases.",
    identical: "Só trocaram de lugar ocorrências da mesma palavra: a frase continua idêntica.",
    copiesSame: "Até as duas ocorrências de “{word}” têm a mesma saída.",
    copiesDifferent: "As duas ocorrências de “{word}” têm saídas diferentes.",
  },
};
