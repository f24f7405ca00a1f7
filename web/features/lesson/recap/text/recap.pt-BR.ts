export default {
  shortName: "Resumo",
  title: "De volta ao cão e ao homem",
};
