import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  title: "Escreva em Python",
  shortName: "Bancada de Python",
  exercise: "Exercício",
  exercises: { sinusoids: "Senoides", rope: "RoPE", "position-ids": "Ids de posição" },
  code: {
    sinusoids: "Seu código das senoides",
    rope: "Seu código do RoPE",
    "position-ids": "Seu código dos ids de posição",
  },
  briefs: {
    sinusoids:
      "Devolva a tabela do artigo: uma linha por posição, com um seno e um cosseno em cada par de colunas.",
    rope: "Gire cada par de colunas de `x` pelo ângulo da posição do seu token.",
    "position-ids":
      "Dê a cada token novo a posição dele na própria frase. O padding pode ficar com qualquer id.",
  },
  shapes: {
    sinusoids: "devolve (length, d); d é par",
    rope: "x: (batch, heads, time, d)\npositions: (time,)",
    "position-ids": "mask: (batch, past + new)\n1 = token, 0 = padding\ndevolve (batch, new)",
  },
  run: "Executar",
  hint: "Dica",
  nextHint: "Outra dica",
  hintOf: "Dica {number} de {all}.",
  solution: "Ver uma solução",
  indent: { more: "Aumentar o recuo", less: "Diminuir o recuo" },
  keys: "Ctrl+Enter executa. Tab dá recuo. Esc e depois Tab sai do editor.",
  firstRun: "A primeira execução carrega o Python ({size}). Seu código fica no seu aparelho.",
  loading: "Carregando o Python e o NumPy ({size})…",
  starting: "Iniciando o Python…",
  running: "Executando…",
  awaited: "Aparece aqui quando seu código rodar.",
  changed: "O código mudou depois deste resultado.",
  printed: "O que seu código imprimiu, em todas as chamadas",
  open: "Abrir na bancada de Python",
  checker: "Abrir o verificador",
  race: "Pôr sua tabela para competir no laboratório",
  maps: {
    sinusoids: { yours: "Sua tabela", paper: "A do artigo" },
    rope: { yours: "Suas pontuações", paper: "As do RoPE" },
    axes: { rows: "Query em", columns: "Key em", values: "q · k" },
  },
  correct: {
    sinusoids: "Correto: é a tabela do artigo.",
    rope: "Correto: isto é o RoPE.",
    "position-ids": "Correto: cada token está na sua posição.",
  },
  pairings: {
    neighbours: { name: "Você junta vizinhos", advice: "É 0 com 1 e 2 com 3, como no artigo." },
    halves: {
      name: "Você junta as duas metades",
      advice: "É a coluna i com a i + d/2, como no Llama.",
    },
  },
  checks: {
    kept: "Todo vetor mantém o comprimento.",
    stretched: "Os comprimentos mudam até {by}. Um giro não muda nenhum.",
    flat: "Cada diagonal é constante: mesma distância, mesma pontuação.",
    uneven: "Numa diagonal a distância é a mesma, mas a pontuação varia até {by}.",
    uniform: "Todas as pontuações são iguais, então nada dizem sobre a distância.",
    steady: "Avançar os dois tokens {shift} posições não muda nenhuma pontuação.",
    moved: "Avançar os dois tokens {shift} posições muda a pontuação em até {by}.",
  },
  noRotation: "Esta função não gira os vetores: ela muda o comprimento deles.",
  call: "Verificado com {call}.",
  laterCall: "A primeira chamada deu certo. Esta, não: {call}.",
  wrongId:
    "Em {call}, o token da linha {row}, coluna {column} da máscara deveria receber o id {expected}, e recebeu {found}.",
  kinds: {
    "wrong-shape": {
      name: "Formato errado",
      advice: "{call} deveria devolver {wanted}, e devolveu {shape}.",
    },
    "not-finite": {
      name: "NaN, infinito ou um número enorme",
      advice:
        "Apareceu em {call}. Procure uma divisão por zero, uma potência que estoura ou células de np.empty que ficaram sem preencher.",
    },
    "only-zeros": { name: "Só zeros", advice: "Grave os pares girados no array que você devolve." },
    adds: {
      name: "Somou em vez de girar",
      advice: "Sua função soma ondas a x. O RoPE não soma nada: ele gira cada par.",
    },
    "ignores-base": {
      name: "A base foi ignorada",
      advice: "{call} continuou girando com a base 10000. Use o argumento.",
    },
    "counts-padding": {
      name: "O padding entrou na conta",
      advice:
        "O primeiro token de verdade fica na posição 0, não importa quanto padding venha antes.",
    },
    restarts: {
      name: "A contagem recomeça a cada chamada",
      advice: "Os tokens do cache vêm antes dos novos, então também contam.",
    },
    "first-columns": {
      name: "São os ids das primeiras colunas",
      advice: "Os tokens novos são as últimas colunas da máscara. Fatie com [:, -new:].",
    },
    "one-id": {
      name: "Um só id para todos os tokens novos",
      advice: "Funciona com um token por vez. Num prompt, cada um precisa do seu.",
    },
    "first-row": {
      name: "Todas as linhas têm os ids da primeira",
      advice: "Cada frase tem o seu padding, então conte linha por linha.",
    },
    "one-too-high": {
      name: "Um a mais",
      advice: "As posições começam em 0, então o token não conta a si mesmo.",
    },
    "one-too-low": {
      name: "Um a menos",
      advice: "O primeiro token de verdade deve receber 0, e não −1.",
    },
  },
  onLine: "{name}, na linha {line}",
  errors: {
    syntax: {
      name: "O Python não entendeu o código",
      advice: "Confira os parênteses, os dois-pontos e o recuo. O Python diz:",
    },
    exception: { name: "O código parou com um erro", advice: "O Python diz:" },
    torch: {
      name: "O PyTorch não roda aqui",
      advice:
        "Esta página só tem o NumPy. Para conferir código em PyTorch, abra o verificador abaixo: ele traz linhas para colar no seu notebook, com receitas para CS336, CS224N e minLlama.",
    },
    missing: {
      name: "Falta a função",
      advice: "O código precisa definir {message}, com esse nome mesmo.",
    },
    returned: {
      name: "A função não devolveu um array",
      advice:
        "Ela devolveu {message}. Termine com return e um único array do NumPy, de números reais.",
    },
    timeout: {
      name: "O código demorou demais e foi interrompido",
      advice: "Procure um laço que nunca termina e execute de novo.",
    },
    memory: {
      name: "O código ficou sem memória",
      advice: "Procure um array enorme ou uma lista que cresce sem parar.",
    },
    output: {
      name: "O código imprimiu ou devolveu coisa demais",
      advice: "Imprima só o formato ou algumas células, e fora de laços longos.",
    },
    crash: {
      name: "O Python parou de repente",
      advice: "Seu código continua aqui. Execute de novo, e o Python recomeça do zero.",
    },
  },
  hints: {
    sinusoids: [
      "As colunas andam em pares, e cada par tem a sua velocidade. Numere os pares com `i = np.arange(d // 2)`.",
      "O par `i` tem o ângulo `p / 10000 ** (2 * i / d)`. Como `p` é uma coluna, isso já dá todos os ângulos: `(length, d // 2)`.",
      "Comece com `np.zeros((length, d))`. Ponha os senos em `table[:, 0::2]` e os cossenos em `table[:, 1::2]`.",
    ],
    rope: [
      "Cada par tem a sua velocidade. Com `i = np.arange(d // 2)`, os ângulos são `positions[:, None] / base ** (2 * i / d)`.",
      "Separe o primeiro e o segundo número de cada par: `a = x[..., 0::2]` e `b = x[..., 1::2]`.",
      "Girar `(a, b)` dá `(a * cos - b * sin, a * sin + b * cos)`. Grave os dois num array novo, nas colunas de onde vieram.",
    ],
    "position-ids": [
      "A posição de um token é quantos tokens de verdade vêm antes dele na linha, contando os do cache.",
      "`np.cumsum(mask, axis=1)` conta os tokens de verdade até cada coluna, incluindo ela.",
      "Subtraia 1 e fique só com as colunas dos tokens novos: `[:, -new:]`.",
    ],
  },
  decoding: {
    sentences: ["meu cão o morde", "a avó faz chá", "ela ri alto"],
    naive: "Ids ingênuos: a coluna",
    yours: "Seus ids",
    tally: "acerta {right} de {all}",
    row: "“{sentence}”, com os ids {ids}.",
    columns: ["Ids", "Frase", "Letra", "Id"],
    legend: { padding: "Padding", cached: "No cache", fresh: "Novo, com seu id" },
    model: "Posições do modelo",
    models: { learned: "Aprendidas", rope: "RoPE" },
    step: "Passo",
    cares: {
      learned:
        "Um modelo minúsculo, treinado agora com estas três frases, completa cada uma. O id escolhe uma linha da tabela dele, então todo id importa.",
      rope: "O mesmo modelo minúsculo, treinado com RoPE. Ele só vê distâncias, então contar o padding não atrapalha. Recomeçar a contagem, sim.",
    },
  },
};

export const questions: QuestionWords = {
  "rope-cache": {
    stem: "Um modelo com RoPE tem 10 tokens no cache de keys e values e lê mais um. Em que posição o novo token é girado?",
    options: {
      ten: {
        text: "Na 10.",
        feedback: "As keys do cache foram giradas nas posições 0 a 9 e ficam como estão.",
      },
      zero: {
        text: "Na 0, porque é o único token desta chamada.",
        feedback: "Esse é o erro clássico: ele pareceria estar no lugar do primeiro token.",
      },
      none: {
        text: "Em nenhuma, porque o cache já foi girado.",
        feedback: "A query e a key dele são novas e precisam do seu próprio giro.",
      },
    },
  },
};
