import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Cirurgia num modelo real",
  title: "Mude as posições dentro de um modelo de linguagem",
  parts: { words: "Palpites", heads: "Cabeças", length: "Texto longo" },
  models: { table: "GPT-2: tabela", rope: "Pythia: RoPE", another: "Outro" },
  modelName:
    "Qualquer modelo gpt2, gpt_neox ou llama: o nome no Hugging Face ou o endereço da pasta",
  operation: "O que fazer com as posições",
  operations: {
    none: "Sem mexer",
    same: "Todas 0",
    shuffle: "Embaralhar",
    shift: "Deslocar",
    double: "Dobrar",
    move: "Arrastar uma",
  },
  shift: "Deslocar em",
  movedToken: "Token a mover",
  newPosition: "Nova posição",
  anotherExample: "Outro exemplo",
  token: "Token",
  before: "Antes",
  after: "Depois",
  columns: "posição, perda",
  surprise: "Surpresa (perda)",
  next: "Palpite para o próximo token",
  verdicts: {
    asTrained: "Com as posições do treino, a perplexidade é {from}, e o melhor palpite é “{was}”.",
    unmoved: "Cada token continua na sua posição; por isso, nada mudou.",
    onlyNext: "Nenhuma perda mudou: a posição do último token só conta para o próximo palpite.",
    exact: "O modelo ficou exatamente igual.",
    hardly: "Ele mal percebe.",
    helped: "Surpresa: ele melhora.",
    hurt: "Isso atrapalha.",
    wrecked: "O modelo se perde.",
    perplexity: "A perplexidade vai de {from} para {to}.",
    guess: "O melhor palpite era “{was}”; agora é “{is}”.",
    distancesHold: "O RoPE só vê distâncias, e deslocar não muda nenhuma.",
    rowsDiffer: "Uma tabela dá a cada lugar o seu vetor, e todos os tokens mudaram de lugar.",
  },
  noSuchToken: "Esta frase acaba no token {last}; nada foi movido.",
  habit: "Cabeças que olham para",
  habits: { previous: "O token anterior", first: "O primeiro token" },
  rank: "Cabeça a mostrar, pela colocação",
  layer: "Camada",
  everyHead: "Todas as cabeças",
  head: "Camada {layer}, cabeça {head}",
  habitVerdicts: {
    previous: "{head}: {before} da atenção vai para o token anterior.",
    first: "{head}: {before} da atenção vai para o primeiro token.",
  },
  habitAfter: "Depois da operação, vai {after}.",
  tapHead: "Toque em uma cabeça. Um arco é um olhar para trás; um ponto, para o próprio token.",
  when: "Quando",
  attention: "A atenção de cada cabeça",
  query: "Token que olha",
  key: "Token olhado",
  weight: "Peso",
  textName: "Texto",
  story: "Um conto curto, nove vezes",
  ownText: "Cole um texto longo",
  suppliedText:
    "Em branco, vale um conto curto, em inglês, repetido nove vezes. O modelo logo passa a copiá-lo, e a perda fica baixa enquanto as posições funcionarem.",
  read: "Ler o texto",
  pressRead: "Toque em “Ler o texto”. Pode levar um minuto.",
  lengthChart: "Perda ao longo do texto, em trechos de {count} tokens",
  tableEnd: "a tabela acaba em {length}",
  scalings: {
    none: "Sem ajuste",
    linear: "Linear × {factor}",
    dynamic: "NTK dinâmico × {factor}",
    yarn: "YaRN × {factor}",
  },
  lengthVerdicts: {
    ends: "A tabela aprendida simplesmente acaba. Ela tem {context} linhas, e o resto destes {tokens} tokens nem pode ser lido.",
    short:
      "Este texto tem {tokens} tokens, e o modelo treinou com {context}. Cole um que passe bem disso.",
    outOfReach:
      "Este modelo treinou com {context} tokens, e esta página não lê um texto longo o bastante para passar deles.",
    breaks:
      "Em algum ponto além dos {context} tokens do treino, o modelo quebra. A perplexidade é {within} pouco antes desse limite e {past} no fim.",
    holds:
      "O modelo generaliza além dos {context} tokens do treino. A perplexidade é {within} pouco antes desse limite e {past} no fim.",
    best: "Aqui, o melhor conserto é {name}: {cost} antes do limite e {mended} no fim.",
    noHelp: "Nenhum ajuste se sai melhor ali.",
  },
  origins: { recorded: "Gravação de {name}", live: "Calculado por {name}" },
  notRecorded: "Isto não foi gravado. Carregue o modelo, abaixo, para experimentar.",
  live: "{name} está rodando no seu aparelho.",
  network: "O download vem de {host}.",
  lookUp: "Consultar o tamanho",
  download: "Carregar o modelo ({size})",
  downloadUnknown: "Carregar o modelo (tamanho desconhecido)",
  openKept: "Carregar o modelo (já está no aparelho)",
  stages: {
    lookingUp: "Consultando…",
    downloading: "Baixando…",
    loading: "Carregando os pesos…",
    running: "O modelo está lendo…",
  },
  runIt: "Sua frase ou seu modelo",
  close: "Fechar o modelo",
  openFiles: "Abra os três arquivos de um modelo",
  filesHint: "config.json, tokenizer.json e model.safetensors, todos de uma vez.",
  remove: "Apagar {name} deste aparelho",
};

export const questions: QuestionWords = {
  "shift-a-model": {
    stem: "Somar 500 a todas as posições deixa o Pythia exatamente igual e acaba com o GPT-2. Por quê?",
    options: {
      distances: {
        text: "No RoPE, só as distâncias contam.",
        feedback:
          "Os dois tokens giram o mesmo tanto a mais. Já o GPT-2 soma outras linhas da tabela.",
      },
      rows: {
        text: "A tabela do GPT-2 não tem linha para a posição 500.",
        feedback: "Ela tem 1.024 linhas. Só que não são as de um começo de texto.",
      },
      ignores: {
        text: "O Pythia não usa as posições para nada.",
        feedback: "Embaralhe-as, e ele também sofre.",
      },
    },
  },
};
