export default {
  round: "Número do exercício",
  next: "Próximo exercício",
  tally: "Acertos na primeira tentativa: {right} de {answered}. Os exercícios não entram na nota.",
  cell: "Com d = {dimensions} e base 10000, quanto vale PE({position}, {column})? Use duas casas decimais.",
  cellSteps:
    "A dimensão {column} é do par {pair}, então o ângulo é {position} ÷ 10000^({numerator}/{dimensions}) = {angle} rad, e o {wave} dele é {value}.",
  position: "Com d = {dimensions} e base 10000, qual posição tem o vetor {vector}?",
  positionHint:
    "A onda rápida, nos dois primeiros números, se repete. O terceiro número é o seno lento: mais ou menos a posição ÷ 100.",
  itsVector: "O vetor dela é {vector}.",
  scheme: "Qual esquema gerou esta tabela? Repare na legenda.",
  picture: "Mapa de calor de uma tabela de posições. Os números vêm a seguir, em texto.",
  asText: "A mesma tabela em texto",
  looks: {
    index: "O índice preenche só a dimensão 0, com 0, 1, 2 e assim por diante.",
    fraction: "A fração preenche só a dimensão 0 e termina exatamente em 1.",
    binary: "O binário só tem 0 e 1, e cada dimensão alterna com metade da frequência da anterior.",
    sinusoidal: "As senoides variam suavemente entre −1 e 1 e começam em 0, 1, 0, 1.",
  },
};
