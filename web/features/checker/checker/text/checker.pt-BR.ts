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
    cache: "Correta como cache do RoPE.",
    slice: "Talvez sejam só as primeiras colunas de uma tabela correta.",
  },
  functionVerdicts: {
    correct: "Correta: sua função segue o artigo.",
    convention: "Não é como no artigo, mas é uma convenção conhecida.",
    mistake: "Há um erro.",
    unrecognized: "Sua função não segue nenhuma fórmula conhecida.",
  },
  correctOnAxis: "Correta, se o eixo {axis} for o do tempo.",
  effects: { added: "O que sua função soma", rotary: "Seno e cosseno do giro de cada par" },
  operations: {
    added: "Ela soma uma tabela, com as posições no eixo {axis} de {shape}.",
    rotary: "Ela gira pares de colunas, com as posições no eixo {axis} de {shape}.",
  },
  inputScale: "Antes, multiplica a entrada por √d.",
  inferredAxis: "Se esse não é o seu eixo do tempo, há um erro: informe o eixo para conferir.",
  followsIds: "Ela respeita as posições recebidas.",
  statedBase: "A comparação usa a base {base}, que você informou.",
  stateBase: "Para tirar a dúvida, informe a base que você queria usar.",
  oddBase:
    "A fórmula só bate com a base {base}, que ninguém digitaria. Confira o expoente ou, se era essa a base, informe-a.",
  functionAdvice:
    "O desenho mostra a leitura mais próxima. Desligue o dropout com eval() e use uma entrada aleatória em float32.",
  holds: {
    bounded: "Todos os valores ficam entre −1 e 1.",
    unbounded: "Os valores vão de {least} a {most}, o que nenhum seno faz.",
    unit: "Em todos os pares, sen² + cos² dá 1.",
    notUnit: "Em alguns pares, sen² + cos² não dá 1.",
    distinct: "Todas as linhas são diferentes.",
    equal: "As linhas {first} e {second} são iguais.",
    frequencies: "Colunas com a frequência do artigo: {same} de {all}.",
    unsteady: "Colunas que não são uma onda regular: {count}.",
  },
  frequencies: "Frequência de cada coluna, em radianos por posição",
  frequency: "Frequência",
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
  unrecognizedAdvice:
    "Confira se ela tem só os vetores de posição, sem embeddings somados nem dropout. Uma tabela aprendida não tem fórmula.",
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
      name: "Todas as frequências valem 1",
      advice: "O expoente foi arredondado para 0. Divida com /, não com //.",
    },
    "alternating-rows": {
      name: "Seno e cosseno alternam por linha",
      advice: "Par e ímpar se referem às colunas: escreva pe[:, 0::2], não pe[0::2].",
    },
    "low-precision": {
      name: "Posições arredondadas para 16 bits",
      advice: "Linhas vizinhas ficam iguais. Calcule a tabela em float32 e converta só depois.",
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
      advice:
        "Use cos nas colunas ímpares. Se a ideia era o cache de senos do RoPE, isso não é erro.",
    },
    angles: {
      name: "Só os ângulos",
      advice: "Aplique sin às colunas pares e cos às ímpares, e guarde o resultado.",
    },
    unfilled: {
      name: "Colunas que ficaram zeradas",
      advice: "Confira se o laço ou as fatias chegam a todas as colunas.",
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
    unchanged: {
      name: "A saída é igual à entrada",
      advice: "Devolva o tensor novo e, se o código altera a entrada, guarde antes uma cópia dela.",
    },
  },
};
