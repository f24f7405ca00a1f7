export default {
  names: {
    none: "Nenhum",
    index: "Índice",
    fraction: "Fração",
    binary: "Binário",
    sinusoidal: "Senoidal",
  },
  layouts: {
    interleaved: "Intercalada (a do artigo)",
    split: "Senos, depois cossenos",
    tensor2tensor: "Tensor2Tensor (Whisper)",
  },
  arithmetic: {
    index: "O valor é a própria posição: {value}.",
    fraction: "Posição ÷ (N − 1), com posição {position} e N = {length}, dá {value}.",
    binary: "Em binário, {position} é {bits}. O bit {column}, contando da direita, vale {value}.",
  },
  otherColumn: "Este esquema só usa a dimensão 0. As outras ficam em 0.",
  padding: "Com largura ímpar, esta disposição completa a última dimensão com 0.",
};
