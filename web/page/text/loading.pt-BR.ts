export default {
  underWay: "Carregando…",
  needsScript:
    "As figuras e o restante da aula precisam de JavaScript. Ative-o e recarregue a página.",
  pageFailed: "A aula não carregou. Verifique sua conexão.",
  pageLate: "A aula está demorando para carregar. Você pode esperar ou tentar de novo.",
  partFailed: "Esta parte não carregou. Verifique sua conexão ou recarregue a página.",
  partAbsent:
    "Esta parte não carregou. Ela precisa da pasta parts/ ao lado do posenc.js. Ela também está no posenc-offline.html.",
  retry: "Tentar de novo",
  notOnPaper:
    "Esta parte ainda não tinha carregado quando a impressão começou. Imprima de novo para incluí-la.",
};
