export default {
  shortName: "A hélice do GPT-2",
  title: "A tabela que o GPT-2 aprendeu",
  turn: "Arraste a figura para girar",
  picture: "Os vetores de posição do GPT-2, em ordem, formam uma hélice suave.",
  axis: "Eixo {number} ({share})",
  caption:
    "Cada ponto é o vetor de uma posição, de {step} em {step}. Eles começaram aleatórios, e o treino os enrolou numa hélice. Cada um tem 768 números, e esta é a sombra deles em 3D, que mostra {share} das diferenças.",
};
