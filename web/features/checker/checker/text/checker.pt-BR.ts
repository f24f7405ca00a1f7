export default {
  title: "Confira uma tabela, um forward() ou o RoPE",
  open: "Abra ou solte aqui sua tabela",
  formats:
    "CSV, texto ou JSON de até 64 MB, .npy, .npz, .pt ou .safetensors. Nada sai do seu aparelho.",
  paste: "Ou cole aqui, como o NumPy ou o PyTorch imprimem",
  example: "Tabela",
  examples: {
    none: "Sua tabela",
    paper: "A do artigo",
    split: "A de uma biblioteca",
    degrees: "Exercício 1",
    column: "Exercício 2",
  },
  stated: "Sei qual base eu queria usar",
  base: "A base",
  axis: "Eixo do tempo na entrada da função",
  infer: "Descobrir",
  awaited: "Abra ou cole sua tabela abaixo. O desenho e o diagnóstico aparecem aqui.",
  formulas: "A fórmula dela e a do artigo",
  numbers: "Os números deste exemplo",
  snippets: "Código de uma tabela correta",
  verdicts: {
    correct: "Correta: é a tabela do artigo.",
    convention: "Não é a tabela do artigo, mas é uma convenção conhecida.",
    mistake: "Há um erro.",
    unrecognized: "Esta tabela não segue nenhuma fórmula conhecida.",
    depends: "Depende do que você queria.",
    otherFrequencies: "Ondas regulares, mas não nas frequências do artigo.",
    grid: "Uma tabela para uma grade 2D, com ondas conhecidas em cada eixo.",
    bias: "Um viés linear na distância, como no ALiBi.",
    otherBias: "Um viés linear na distância, com inclinação própria.",
    cache: "Correta como cache do RoPE.",
    slice: "Talvez sejam só as primeiras colunas de uma tabela correta.",
  },
  functionVerdicts: {
    correct: "Correta: sua função segue o artigo.",
    convention: "Não é como no artigo, mas é uma convenção conhecida.",
    mistake: "Há um erro.",
    rounded: "Correta, na precisão de 16 bits: sua função segue o artigo.",
    depends: "Depende do que você queria.",
    unrecognized: "Sua função não segue nenhuma fórmula conhecida.",
  },
  correctOnAxis: "Correta, se o eixo {axis} for o do tempo.",
  effects: {
    added: "O que sua função soma",
    rotary: "Seno e cosseno do giro de cada par",
    multiplied: "Por quanto sua função multiplica",
  },
  actions: {
    adds: "Ela soma uma tabela, com as posições no eixo {axis} de {shape}.",
    subtracts: "Ela subtrai uma tabela, com as posições no eixo {axis} de {shape}.",
    multiplies: "Ela multiplica por uma tabela, com as posições no eixo {axis} de {shape}.",
    drops: "Ela devolve uma tabela, com as posições no eixo {axis} de {shape}.",
    turns: "Ela gira pares de colunas, com as posições no eixo {axis} de {shape}.",
  },
  inputScale: "Antes, multiplica a entrada por {scale}.",
  question: "O que você queria?",
  ifMeant: "Se você queria {purpose}",
  choice: "Eu queria {purpose}",
  harmless: "Não há erro.",
  purposes: {
    table: "uma tabela para somar",
    paper: "a fórmula do artigo",
    harmless: {
      "rope-cache": "metade do cache do RoPE",
      "linear-scaling": "interpolar as posições",
      timescale: "essa escala de tempo",
      "output-reordered": "reordenar consultas e chaves por igual",
      "other-base": "a base {base}",
    },
  },
  inferredAxis: "Se esse não é o seu eixo do tempo, há um erro: informe o eixo para conferir.",
  followsIds: "Ela respeita as posições recebidas.",
  statedBase: "A comparação usa a base {base}, que você informou.",
  stateBase: "Para tirar a dúvida, informe a base que você queria usar.",
  oddBase:
    "A fórmula só bate com a base {base}, que ninguém digitaria. Confira o expoente ou, se era essa a base, como no ajuste NTK, informe-a.",
  hints: {
    dropout:
      "{share} da saída vale exatamente 0, como acontece com dropout. Desligue-o com eval().",
    noAction:
      "Ela não soma a mesma tabela a todas as sequências, nem gira todas por igual. O desenho mostra a leitura mais próxima.",
    start:
      "As frequências estão certas; veja onde cada par começa e se há células isoladas erradas.",
    frequencies: "Reveja a linha que calcula as frequências.",
    repeats:
      "Um modelo não distingue duas posições que têm a mesma linha. Procure posições que param em um teto ou recomeçam ou, na grade de uma imagem, um eixo usado duas vezes ou dois eixos somados.",
    uneven:
      "Cada par fica no seu círculo, mas o ângulo não cresce por igual com a posição. Reveja as posições e os parênteses em volta delas.",
    learned: "Uma tabela aprendida é assim, e não tem fórmula.",
    noWaves: "Uma tabela aprendida é assim, e uma com embeddings somados também.",
  },
  runs: {
    match: {
      one: "O par {pairs} tem a frequência do artigo.",
      other: "Os pares {pairs} têm as frequências do artigo.",
    },
    slower: {
      one: "O par {pairs} é {by} vezes mais lento.",
      other: "Os pares {pairs} são {by} vezes mais lentos.",
    },
    faster: {
      one: "O par {pairs} é {by} vezes mais rápido.",
      other: "Os pares {pairs} são {by} vezes mais rápidos.",
    },
    drifting: {
      one: "O par {pairs} tem {from} vezes a frequência do artigo.",
      other: "Os pares {pairs} vão de {from} a {to} vezes a frequência do artigo.",
    },
    still: { one: "O par {pairs} não se mexe.", other: "Os pares {pairs} não se mexem." },
    unsteady: {
      one: "O par {pairs} não é uma onda regular.",
      other: "Os pares {pairs} não são ondas regulares.",
    },
  },
  holds: {
    moreRuns: "Os pares seguintes diferem de outras formas.",
    ratio: "A frequência de cada par é {ratio} vezes a do anterior.",
    size: "Todas as ondas têm altura {largest}.",
    sizes: "As ondas têm alturas de {smallest} a {largest}.",
    unbounded: "Os valores vão de {least} a {most}, o que nenhum seno faz.",
    notUnit: "Em alguns pares, sen² + cos² não dá 1.",
    equal: "As linhas {first} e {second} são iguais.",
  },
  leadingBase:
    "As frequências do artigo foram calculadas com a base {base}, que os primeiros pares seguem.",
  differingColumns: "Colunas que diferem: {columns}.",
  zeroRows: "Linhas zeradas: {rows}.",
  slopes: "Inclinações: {slopes}.",
  alibi: "No código do ALiBi: {slopes}.",
  sixteenBits:
    "Os números foram arredondados para 16 bits, então um erro menor que isso não apareceria.",
  measured: "Medida",
  pair: "Par",
  frequencyChart: {
    title: "Frequência de cada par, em radianos por posição",
    x: "Par",
    y: "Frequência",
    expected: "O artigo",
  },
  slopeChart: {
    title: "Inclinação de cada cabeça",
    x: "Cabeça",
    y: "Inclinação",
    expected: "ALiBi",
  },
  notes: {
    lines: "Linhas deixadas de fora por serem texto: {found}.",
    labels: "A primeira coluna ficou de fora por ser de rótulos.",
    index: "A primeira coluna ficou de fora por ser um índice.",
    arrays: "Arrays deixados de fora: {found}.",
    repeats: "A mesma tabela se repete no eixo {found}, então só a primeira foi conferida.",
    abridged: "A impressão está abreviada, então só as células visíveis foram conferidas.",
    stacked: "O eixo de tamanho 2 foi lido como os cossenos do RoPE, seguidos dos senos.",
  },
  probe: {
    title: "Conferir um forward() ou o RoPE",
    steps:
      "Cole isto no seu notebook. Logo abaixo, chame probe como no exemplo que combina com o seu código, criado com largura 16. Depois abra o probe.npz acima.",
    added: "Soma as posições a (batch, tempo, largura):",
    rotary: "RoPE em (batch, cabeças, tempo, largura):",
    ids: "RoPE que também recebe as posições:",
    pair: "RoPE que recebe q, k, cos e sin e devolve um par:",
    assumed:
      "Sem cos e sin na chamada, eles seguem o formato do Transformers. Passe os seus para conferi-los também.",
    input: "Ou envie a entrada em um arquivo à parte",
    inputHint: "Ela acompanha a saída que você abrir ou colar.",
    given: "Entrada: {name}",
  },
  yours: "Sua tabela",
  papers: "O artigo",
  difference: "Esta tabela menos a do artigo",
  row: "Linha",
  column: "Coluna",
  letters:
    "p é a posição; j, a coluna; i, o par dela; d, a largura; h, a metade de d; e n, o comprimento.",
  inDegrees: "em graus",
  layouts: {
    interleaved: "sen θ e cos θ em colunas alternadas",
    split: "todos os sen θ, depois os cos θ",
    "cosines-first": "todos os cos θ, depois os sen θ",
    "alternating-rows": "sen θ e cos θ em linhas alternadas",
    "sine-cosine-swapped": "cos θ e sen θ em colunas alternadas",
    "sine-only": "sen θ em todas as colunas",
    "cosine-only": "cos θ em todas as colunas",
    angles: "o próprio θ",
    "rope-cache": "cos θ ou sen θ de cada par",
    adjacent: "as colunas 2i e 2i + 1 giram θ",
    "half-split": "as colunas i e i + h giram θ",
  },
  firstDifference:
    "A primeira célula diferente é a da linha {row}, coluna {column}: vale {found}, e no artigo, {expected}.",
  alternative: "Os mesmos números também saem de: {causes}.",
  inconclusive:
    "A tabela é pequena ou arredondada demais para ter certeza. Tente mais posições, mais dimensões ou mais casas decimais.",
  padded:
    "A largura ímpar termina em uma coluna de zeros, onde outras terminam em um seno. Não há padrão para isso.",
  functionInconclusive:
    "Esta entrada é pequena, simples ou arredondada demais para ter certeza. Tente uma mais longa, aleatória e em float32.",
  kinds: {
    split: {
      name: "Senos, depois cossenos",
      advice:
        "Modelos reais fazem assim. Para igualar o artigo, ponha os senos nas colunas pares e os cossenos nas ímpares.",
    },
    "cosines-first": {
      name: "Cossenos, depois senos",
      advice:
        "Modelos reais fazem assim. Para igualar o artigo, ponha os senos nas colunas pares e os cossenos nas ímpares.",
    },
    tensor2tensor: {
      name: "Disposição do Tensor2Tensor",
      advice:
        "É a do codificador do Whisper. Para igualar o artigo, intercale as colunas e use o expoente 2i/d.",
    },
    offset: {
      name: "A primeira linha é a posição {offset}",
      advice:
        "Alguns modelos reservam linhas. Para igualar o artigo, conte as posições a partir de 0.",
    },
    "other-base": {
      name: "Base {base}",
      advice: "Tudo bem, se foi escolha sua. A base esperada era {meant}.",
    },
    "zero-first-row": {
      name: "Primeira linha zerada",
      advice: "Alguns modelos a reservam para o padding. No artigo, ela é 0, 1, 0, 1…",
    },
    transposed: {
      name: "Transposta",
      advice: "As posições estão nas colunas. Dê uma linha a cada posição.",
    },
    degrees: {
      name: "Ângulos em graus",
      advice: "O ângulo já está em radianos: não o converta.",
    },
    "column-as-pair": {
      name: "Índice da coluna no lugar do índice do par",
      advice:
        "O expoente tem 2j onde deveria ter 2i. Use i = j // 2, para que o seno e seu cosseno tenham a mesma frequência.",
    },
    "exponent-doubled": {
      name: "Expoente dobrado",
      advice: "Se o seu laço já anda de 2 em 2, a variável dele é 2i: não a dobre de novo.",
    },
    "unpaired-cosine": {
      name: "Cada cosseno com sua própria frequência",
      advice:
        "O expoente é j/d. Use 2 * (j // 2) / d, para que o cosseno tenha a frequência do seu seno.",
    },
    "inverted-frequency": {
      name: "Frequência invertida",
      advice:
        "Divida a posição por {meant}^(2i/d), em vez de multiplicar. Confira o sinal do expoente.",
    },
    "integer-exponent": {
      name: "O expoente é um número inteiro",
      advice:
        "Ele foi arredondado para baixo, e vários pares ficam com a mesma frequência. Divida com /, não com //.",
    },
    "alternating-rows": {
      name: "Seno e cosseno alternam por linha",
      advice: "Par e ímpar se referem às colunas: escreva pe[:, 0::2], não pe[0::2].",
    },
    "low-precision": {
      name: "Posições ou ângulos arredondados para 16 bits",
      advice:
        "O erro cresce com a posição, até linhas vizinhas ficarem iguais. Calcule os ângulos em float32, fora do autocast, e converta só o resultado.",
    },
    "sine-cosine-swapped": {
      name: "Cosseno antes do seno",
      advice:
        "O modelo aprende do mesmo jeito. Para igualar o artigo, ponha os senos nas colunas pares.",
    },
    scaled: {
      name: "Multiplicada por {scale}",
      advice:
        "Alguns modelos mudam a escala da tabela. O artigo só multiplica os embeddings, por √d.",
    },
    "exponent-halved": {
      name: "Faltou o 2 no expoente",
      advice: "Ele está como i/d. Se i conta os pares, escreva 2 * i / d.",
    },
    log10: {
      name: "log10 no lugar de log",
      advice: "exp só desfaz o logaritmo natural. Escreva math.log({meant}).",
    },
    "divided-by-length": {
      name: "O comprimento no lugar de d",
      advice: "O expoente está dividido pelo número de posições. Divida-o pela largura.",
    },
    "sine-only": {
      name: "Faltam os cossenos",
      advice: "Use cos nas colunas ímpares.",
    },
    angles: {
      name: "Só os ângulos",
      advice: "Aplique sin às colunas pares e cos às ímpares, e guarde o resultado.",
    },
    unfilled: {
      name: "Parte ficou zerada",
      advice: "Confira se o laço ou as fatias chegam a todas as linhas e colunas.",
    },
    "one-row": {
      name: "Todas as linhas são a mesma posição",
      advice:
        "É provável que o índice esteja no eixo do batch. Fatie o eixo do tempo: pe[:, :x.size(1)].",
    },
    "integer-values": {
      name: "Guardada como inteiros",
      advice: "As casas decimais foram cortadas. Crie o array com um tipo float.",
    },
    "column-slice": {
      name: "As primeiras colunas de uma tabela de largura {width}",
      advice:
        "Se for um recorte, confira a tabela inteira. Se não for, o d do seu expoente não é a largura dela.",
    },
    "rope-cache": {
      name: "Cossenos ou senos do RoPE",
      advice:
        "Para conferir como são aplicados, use uma entrada com sua saída. Uma tabela para somar precisa dos dois, em colunas alternadas.",
    },
    "half-split": {
      name: "Pares entre as duas metades",
      advice:
        "O Llama junta a coluna i com a i + d/2; o artigo junta as vizinhas. Tanto faz, desde que consultas e chaves façam igual.",
    },
    backwards: {
      name: "Giro no sentido contrário",
      advice:
        "Funciona, desde que consultas e chaves façam igual. No artigo, (a, b) vira (a cos − b sen, b cos + a sen).",
    },
    partial: {
      name: "Só as {width} primeiras colunas giram",
      advice: "O GPT-NeoX faz assim. No artigo, todas giram.",
    },
    "mixed-pairing": {
      name: "Dois pareamentos misturados",
      advice:
        "As duas colunas de um par recebem ângulos diferentes. Use cat com metades, ou repeat_interleave com vizinhas.",
    },
    "pairs-from-one": {
      name: "Pares contados a partir de 1",
      advice: "A frequência do primeiro par tem de ser 1. Conte i a partir de 0.",
    },
    "sign-lost": {
      name: "Faltou um sinal de menos",
      advice:
        "Os dois termos com seno têm o mesmo sinal, e isso não é uma rotação. Leve (a, b) a (a cos − b sen, b cos + a sen).",
    },
    "in-place": {
      name: "Valor sobrescrito cedo demais",
      advice:
        "O segundo de cada par é calculado com o primeiro já girado. Calcule os dois antes de guardar.",
    },
    "wrong-axis": {
      name: "Posições no eixo errado",
      advice:
        "Elas são contadas ao longo do batch ou das cabeças. Ajuste o formato da tabela para alinhar as linhas dela ao eixo do tempo.",
    },
    "ignores-positions": {
      name: "As posições recebidas são ignoradas",
      advice:
        "Os tokens são só contados em ordem. Indexe a tabela com as posições: cos[positions].",
    },
    "cosine-only": {
      name: "Faltam os senos",
      advice: "Use sin nas colunas pares. A linha do cosseno foi colada duas vezes?",
    },
    "pairs-from-minus-one": {
      name: "Pares contados a partir de −1",
      advice: "Uma fórmula feita para i = 1, 2, 3… recebeu i = 0, 1, 2… Tire o − 1 do expoente.",
    },
    "positions-scaled": {
      name: "Todos os ângulos estão multiplicados por {factor}",
      advice:
        "O primeiro par tem de girar 1 radiano por posição. Procure um fator nas posições ou nas frequências, ou uma etapa aplicada duas vezes.",
    },
    "linear-scaling": {
      name: "As posições estão divididas por {divisor}",
      advice:
        "A interpolação de posições faz isso para esticar o contexto. No artigo, o primeiro par gira 1 radiano por posição.",
    },
    timescale: {
      name: "O par mais rápido gira {factor} por posição",
      advice:
        "No código do Tensor2Tensor, esse é o min_timescale, que multiplica as frequências, embora o nome sugira dividir. No artigo, vale 1.",
    },
    llama3: {
      name: "Escala do Llama 3, com fator {factor}",
      advice:
        "Os pares rápidos ficam como estão e os lentos ficam mais lentos, para um contexto original de {context}. Confira esse fator no config do modelo.",
    },
    yarn: {
      name: "Escala do YaRN, com fator {factor}",
      advice:
        "Os pares rápidos ficam como estão e os lentos ficam mais lentos, para um contexto original de cerca de {context}. Confira esse fator no config do modelo.",
    },
    "rounded-frequencies": {
      name: "Frequências arredondadas para 16 bits",
      advice:
        "O erro cresce com a posição. Mantenha as frequências em float32 ao converter o modelo.",
    },
    "frozen-pairs": {
      name: "Só o primeiro par se mexe",
      advice: "Os outros são lentos demais. Confira se o expoente está dividido por d.",
    },
    interleaved: {
      name: "Senos e cossenos alternados",
      advice: "Nisso é como no artigo; só as frequências são as do Tensor2Tensor.",
    },
    negated: {
      name: "Todos os sinais trocados",
      advice: "Procure um sinal de menos sobrando.",
    },
    subtracted: {
      name: "A tabela é subtraída",
      advice: "Some-a: x + pe.",
    },
    multiplied: {
      name: "A entrada é multiplicada pela tabela",
      advice: "A tabela deve ser somada: x + pe. Já o RoPE mistura cada coluna com a parceira.",
    },
    "input-dropped": {
      name: "A entrada é descartada",
      advice: "A saída é só a tabela, e as palavras se perdem. Devolva x + pe.",
    },
    "input-scaled": {
      name: "A entrada está na escala errada",
      advice: "Some a tabela à entrada como ela veio, ou à entrada vezes √d.",
    },
    resized: {
      name: "Cada par também é multiplicado por {scale}",
      advice: "Uma rotação mantém o comprimento do vetor. Tire esse fator.",
    },
    "output-reordered": {
      name: "As colunas saem em outra ordem",
      advice:
        "Os pares são lidos como vizinhas e gravados como metades, ou o contrário. Devolva cada resultado ao lugar de onde veio: stack para vizinhas, cat para metades.",
    },
    grid: {
      name: "Uma grade de {rows} linhas e {columns} colunas",
      advice:
        "Parte das colunas segue a linha do recorte, e o resto, a coluna, como em um ViT. Se a sua imagem tem {columns} linhas de recortes, altura e largura foram trocadas.",
    },
    alibi: {
      name: "As inclinações do ALiBi",
      advice: "Cada cabeça reduz a pontuação em proporção à distância até a chave.",
    },
    "geometric-slopes": {
      name: "Inclinações de 2^(−8k/cabeças)",
      advice:
        "É a regra do texto do artigo. Para esse número de cabeças, o código dele e modelos como o BLOOM usam outras inclinações, e os pesos deles não serviriam.",
    },
    "other-slopes": {
      name: "Não são as inclinações do ALiBi",
      advice: "Com 8 cabeças, elas são 1/2, 1/4, … 1/256, uma para cada cabeça.",
    },
    "bias-sign": {
      name: "A distância aumenta a pontuação",
      advice: "O viés tem de reduzir a pontuação de uma chave distante. Troque o sinal.",
    },
    "not-rope": {
      name: "Isto não é RoPE",
      advice: "O RoPE não soma nada: ele gira cada par de colunas da consulta ou da chave.",
    },
    "not-a-table": {
      name: "Isto não é uma tabela para somar",
      advice:
        "Ela teria uma linha por posição, com senos e cossenos em colunas alternadas, e seria somada à entrada.",
    },
    unchanged: {
      name: "A saída é igual à entrada",
      advice: "Devolva o tensor novo e, se o código altera a entrada, guarde antes uma cópia dela.",
    },
  },
};
