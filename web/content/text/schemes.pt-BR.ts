export default {
  names: {
    none: "Sem posição",
    index: "Índice",
    fraction: "Fração",
    binary: "Binário",
    sinusoidal: "Senoidal",
    learned: "Aprendido",
    random: "Aleatório congelado",
    rope: "RoPE",
    alibi: "ALiBi",
    t5: "Faixas do T5",
    lstm: "LSTM",
    table: "Sua tabela",
    formula: "Sua fórmula",
    sinusoidal2d: "Senoidal 2D",
    rope2d: "RoPE 2D",
  },
  layouts: {
    interleaved: "Intercalada (a do artigo)",
    split: "Senos, depois cossenos",
    tensor2tensor: "Tensor2Tensor (Whisper)",
  },
  pairings: { adjacent: "Vizinhas (GPT-J)", half_split: "Duas metades (LLaMA)" },
  trained: {
    missing:
      "Uma tabela aprendida precisa ser treinada antes. Você pode treinar uma aqui mesmo: leva cerca de um segundo.",
    trainNow: "Treinar uma tabela",
    origin:
      "Você treinou as linhas 0 a {last} desta tabela, na tarefa “{task}”. As seguintes não foram treinadas: guardam os valores aleatórios do início.",
    untrained: "sem treino",
    cell: "Não há fórmula: o treino deixou este parâmetro em {value}.",
    untrainedCell: "O treino nunca chegou a esta linha: {value} é o valor aleatório do início.",
  },
  arithmetic: {
    index: "O valor é a própria posição: {value}.",
    fraction: "Posição ÷ (N − 1), com posição {position} e N = {length}, dá {value}.",
    binary: "Em binário, {position} é {bits}. O bit {column}, contando da direita, vale {value}.",
  },
  otherColumn: "Este esquema só usa a dimensão 0. As outras ficam em 0.",
  padding: "Com largura ímpar, esta disposição completa a última dimensão com 0.",
};
