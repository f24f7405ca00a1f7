export default {
  title: "Por dentro de um modelo publicado",
  parts: {
    table: "Tabela de posições",
    config: "RoPE de um config",
  },
  open: "Ou abra um .safetensors",
  openHint: "De qualquer tamanho: só o cabeçalho e um tensor são lidos, no seu aparelho.",
  model: "Nome de um modelo no Hugging Face",
  fetch: "Baixar a tabela",
  network:
    "Este botão acessa huggingface.co e baixa alguns MB. Nada mais no posenc usa a rede. Experimente também google-bert/bert-base-uncased ou openai/whisper-tiny.",
  tensor: "Matriz",
  noTable:
    "Este arquivo não tem tabela de posições. O modelo provavelmente usa RoPE ou um viés relativo, descrito no config.json. Ainda dá para ver as outras matrizes.",
  theModel: "O modelo",
  view: "Visualização",
  views: { components: "Eixos", table: "Tabela", similarity: "Semelhança", spectrum: "Espectro" },
  readings: {
    components:
      "Cada curva acompanha as posições em uma das direções em que elas mais variam. A primeira concentra {first} da variância.",
    table:
      "Cada linha é o vetor de uma posição. As ondas ficam mais lentas da esquerda para a direita.",
    similarity:
      "Cada célula compara duas posições. As vizinhas {column} e {row} têm cosseno {cosine}.",
    spectrum:
      "Cada ponto é uma velocidade de onda. A mais forte concentra {share} da variância (ciclos: {cycles}).",
  },
  invitation: "Baixe um modelo para comparar com o que ele aprendeu.",
  awaited: "A tabela do modelo aparece aqui.",
  comparisons: {
    components:
      "O primeiro eixo principal concentra {first} da variância, contra {wavesFirst} nas senoides.",
    table: "As cores saturam no 1% de maiores valores.",
    similarity:
      "As posições {column} e {row} têm cosseno {cosine}, contra {wavesCosine} nas senoides.",
    spectrum:
      "A onda mais forte concentra {share} da variância (ciclos: {cycles}, contra {wavesCycles} nas senoides).",
  },
  cosine: "Cosseno",
  cycles: "Ciclos na tabela inteira",
  share: "Parcela da variância",
  noFormula:
    "Esta matriz não segue nenhuma fórmula senoidal, como se espera de uma matriz aprendida.",
  formula: "Esta tabela segue uma fórmula senoidal: {causes}.",
  papersFormula: "Esta é a tabela senoidal do artigo.",
  reserved: "A posição 0 é a linha {reserved}; as linhas reservadas antes dela ficaram de fora.",
  cut: "Só as primeiras {rows} × {columns} células aparecem.",
  openConfig: "Ou abra um config.json",
  configHint: "O exemplo traz os números do Llama 3.1.",
  config: "Edite ou cole um config",
  wavelengths: "O comprimento de onda de cada par e o contexto",
  wavelength: "Comprimento de onda (posições)",
  before: "Antes da reescala",
  after: "Depois da reescala",
  context: "Contexto: {length}",
  originalContext: "Contexto original: {length}",
  slowPairs: "Dos {pairs} pares, {slow} não completam uma volta dentro do contexto original.",
  unscaled: "Este config não tem reescala.",
  scaled:
    "A reescala “{type}” estica {stretched} das {pairs} ondas, com fator de atenção {factor}.",
  dynamic: "Ela só age além do contexto, e por isso aparece para o dobro desse comprimento.",
};
