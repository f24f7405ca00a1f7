export default {
  shortName: "Pergunte",
  title: "Perguntas e respostas",
  question: "Sua pergunta",
  answer: "O id de uma resposta a abrir",
  found: { one: "{count} resultado.", other: "{count} resultados." },
  none: "Não há resposta para isso aqui. Estas respostas tratam de como os Transformers sabem a ordem das palavras. Se a sua pergunta também é sobre isso, tente outras palavras.",
  unknown: "Este link aponta para uma resposta que não existe.",
  common: "Perguntas frequentes",
  kinds: { chapter: "capítulo", term: "glossário", figure: "figura" },
  source: "Fonte:",
  seeFigure: "Ver na figura",
  goThere: "Ir até lá",
  privacy:
    "A busca é feita em respostas já escritas. Nada é gerado, e o que você digita fica no seu aparelho.",
};
