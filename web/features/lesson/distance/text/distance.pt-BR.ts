export default {
  shortName: "Distância",
  title: "A semelhança só depende do deslocamento",
  position: "Posição p",
  other: "Posição p + k",
  offset: "Deslocamento k",
  product: "Produto escalar",
  map: "Cada posição contra todas as outras",
  curve: "Semelhança por deslocamento",
  rises: "Aqui ela sobe",
  turn: "Um deslocamento de {offset} gira o par {pair} em {angle} rad, de onde quer que se parta.",
  drag: "Gire os ponteiros para conferir.",
  fading: "A semelhança diminui?",
  captions: {
    returns:
      "Aqui a semelhança não se perde: começa em {start} e volta a {peak} no deslocamento {at}.",
    even: "PE({position}) · PE({other}) = {product}, como para quaisquer duas posições com deslocamento {offset}.",
    odd: "PE({position}) · PE({other}) = {product}. Com d ímpar, o último seno fica sem cosseno, e o valor varia um pouco com p.",
    rises: "A semelhança tende a cair, mas volta a subir já no deslocamento {rise}.",
    falls:
      "Nestes deslocamentos ela ainda não voltou a subir. Aumente as posições para achar onde isso acontece.",
  },
};
