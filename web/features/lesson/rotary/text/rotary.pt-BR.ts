export default {
  shortName: "RoPE e ALiBi",
  title: "Mova dois tokens juntos",
  position: "Mover os dois",
  distance: "Distância entre eles",
  keyPosition: "Posição da key",
  queryPosition: "Posição da query",
  key: "Key “{word}” em {position}",
  query: "Query “{word}” em {position}",
  pair: "par {pair}",
  scores: "A pontuação de atenção enquanto os dois andam",
  score: "query · key",
  added: "Senoides somadas",
  turning: "O RoPE gira cada par dos dois vetores",
  turningNote:
    "Os dois ponteiros giram o mesmo tanto, e o ângulo entre eles se mantém. Os vetores não são treinados.",
  maps: {
    alibi: {
      title: "O que o ALiBi soma a cada pontuação, na cabeça {head} de {heads}",
      values: "Viés",
    },
    t5: { title: "A faixa que o T5 consulta para cada pontuação", values: "Faixa" },
  },
  captions: {
    rope: "À distância {distance}, a pontuação com RoPE é {rope}, onde quer que os dois estejam. Com senoides somadas, ela é {added} na posição {position}, e oscila de {least} a {most}.",
    alibi:
      "A inclinação desta cabeça é {slope}: à distância {distance}, ela soma {value} à pontuação, onde quer que os dois estejam. Nada é treinado.",
    t5: "Uma key à distância {distance}, antes da query, cai na faixa {value}, onde quer que os dois estejam. Cada faixa tem um viés treinado por cabeça, e distâncias grandes compartilham faixas.",
  },
};
