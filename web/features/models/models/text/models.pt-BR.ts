export default {
  title: "Por dentro de um modelo publicado",
  parts: {
    table: "Tabela de posições",
    config: "RoPE de um config",
  },
  open: "Ou abra um .safetensors",
  openHint: "De qualquer tamanho: só o cabeçalho e um tensor são lidos, no seu aparelho.",
  model: "Nome ou endereço de um modelo no Hugging Face",
  fetch: "Baixar a tabela",
  network:
    "Este botão baixa alguns MB de huggingface.co. Experimente também FacebookAI/roberta-base ou openai/whisper-tiny.",
  tensor: "Matriz de {name}",
  noTable:
    "Não encontramos tabela de posições neste arquivo. Talvez o modelo use senoides, RoPE ou um viés relativo. Ainda dá para ver as outras matrizes.",
  recordings: "Modelos gravados",
  pickedPatch: "O recorte escolhido",
  pasted: "Um config colado",
  view: "Visualização",
  views: {
    helix: "3D",
    components: "Eixos",
    table: "Tabela",
    similarity: "Semelhança",
    spectrum: "Espectro",
  },
  readings: {
    helix:
      "A tabela do GPT-2 começou aleatória e, com o treino, as posições formaram uma hélice. Estes três eixos concentram {recordedTotal} da variância. Arraste para girar.",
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
    helix: "Estes eixos concentram {total} da variância, contra {wavesTotal} nas senoides.",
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
  recorded: "GPT-2 (gravação; uma posição a cada {step})",
  queries: "Apesar do nome, {name} guarda consultas de objetos, e não posições.",
  notPositions: "As linhas desta matriz podem não ser posições.",
  otherTables: "O arquivo tem mais de uma tabela de posições: veja a lista abaixo.",
  patches: "As posições são os {side} × {side} recortes de uma imagem.",
  classToken: "O token de classe ficou de fora.",
  patchNeighbours:
    "O recorte escolhido tem cosseno {beside} com o vizinho da mesma linha e {over} com o da mesma coluna, onde as senoides 1D dão {wavesOver}.",
  gridAxes: { rows: "Linha", columns: "Coluna" },
  openConfig: "Ou abra um config.json",
  configHint: "Ou cole a saída de print(model.config). Sem model_type, ele é lido como o do Llama.",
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
  preset: "Modelo",
  fullLayers: "Camadas de atenção global",
  slidingLayers: "Camadas de janela deslizante",
  layersDiffer:
    "A onda mais lenta mede {slowestSliding} posições nas camadas que só veem uma janela e {slowest} nas que veem tudo. O que segue vale para estas últimas.",
  unturned: "Camadas que não usam RoPE: {unturned}.",
  still: "Outros {still} pares nunca giram e ficam fora do gráfico.",
  multimodal:
    "Estas são as ondas para texto; em uma imagem, alguns pares contam linhas ou colunas.",
  followsKeys:
    "Estes números seguem as chaves do config: não conferimos o código deste modelo, que pode usá-las de outro jeito ou pular algumas camadas.",
  incomplete:
    "Este config não informa {found}, e não sabemos o padrão do modelo. Se ele usa RoPE, cole a saída de print(model.config).",
  noRope: "Este modelo “{found}” não usa RoPE: ele não gira as consultas nem as chaves.",
  noSettings: "Este config não traz ajustes de RoPE para desenhar.",
  unsupported:
    "Este config não é suportado ({found}). O modelo pode até usar RoPE, mas os números seriam um chute.",
};
