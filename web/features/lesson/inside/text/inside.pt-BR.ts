export default {
  shortName: "Por dentro do modelo",
  title: "Da frase à resposta",
  settings: {
    word: "A palavra que muda de posição",
    position: "A posição dela",
    compact: "Forma compacta",
  },
  leftOut:
    "Toque numa palavra para ver os números. Cada bloco calcula a atenção {heads} vezes, lado a lado. Só desenhamos a mais nítida, e não a pequena rede.",
  captions: {
    lands: "No bloco 2, o arco mais grosso leva “{question}” a quem mordeu: “{target}”.",
    misses:
      "No bloco 2, o arco mais grosso cai em “{target}”, e a resposta mais provável é “{answer}”.",
    dragRight: "Arraste o {from} de “{word}” para a direita até a resposta virar.",
    dragLeft: "Arraste o {from} de “{word}” para a esquerda até a resposta virar.",
    moved: "A frase é a mesma, mas “{word}” agora tem a posição {to}.",
    holds: "A resposta continua “{answer}”.",
    torn: "O modelo só consegue chutar.",
    flips: "A resposta virou “{answer}”.",
    lost: "O modelo se perdeu: responde “{answer}”.",
    why: "Para o modelo, a ordem são esses números.",
    untrained: "O treino nunca usou essa posição.",
  },
};
