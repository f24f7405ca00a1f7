export default {
  shortName: "Atenção",
  title: "A atenção, para um token",
  word: "Token em foco",
  positions: "Com posição",
  head: "Cabeça (0 escolhe a mais nítida)",
  columns: ["Token", "Pontuação", "Peso", "Peso × seu vetor"],
  average: "A soma: uma média ponderada",
  earlier: "Antes de embaralhar",
  next: ["Transformar em pesos", "Tirar a média"],
  shuffle: "Embaralhar as palavras",
  source:
    "Escolha outro token para ver a atenção dele. O modelo tem {heads} atenções paralelas, as cabeças; esta é a cabeça {head}.",
  captions: {
    scores:
      "“{word}” compara seu vetor com o de cada token e dá a cada um uma pontuação. Quem mais combina é “{best}”, com {score}.",
    weights:
      "Uma função chamada softmax transforma as pontuações em pesos que somam 100%. A maior leva mais: “{best}” fica com {weight}.",
    average:
      "Cada token oferece um vetor, que conta conforme o seu peso. A soma é tudo o que “{word}” aprende aqui. O que acontece com ela se você embaralhar?",
    same: "As linhas mudaram de lugar, mas cada uma manteve a pontuação e o peso. A média é exatamente a mesma: não sobra nela nenhum sinal da ordem.",
    different:
      "Com posição, a palavra que muda de lugar ganha outro vetor e outra pontuação. A média mudou {gap}: agora ela depende da ordem.",
  },
};
