export default {
  shortName: "A hélice do GPT-2",
  title: "A tabela que o GPT-2 aprendeu",
  turn: "Arraste a figura para girar",
  picture: "Os vetores de posição do GPT-2, em ordem, formam uma hélice suave.",
  axis: "Eixo {number} ({share})",
  caption:
    "Cada ponto é o vetor de uma posição, de {step} em {step}. Eles começaram aleatórios, e o treino os enrolou numa hélice. Esta vista em 3D guarda {share} da variação deles.",
};
