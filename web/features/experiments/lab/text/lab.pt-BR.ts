import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Laboratório",
  title: "Treine Transformers de verdade",
  question: "Experimento",
  tabs: {
    record: "Ficha fixa",
    longer: "Entrada longa",
    free: "Modo livre",
    layout: "Tabela congelada",
    positions: "Sem posições",
  },
  picture: {
    input: "Entrada",
    wanted: "Resposta certa",
    beyond: "Fora do treino",
    previous:
      "Cada posição deve responder o dígito anterior: a posição {position} copia a {source}.",
    moved:
      "É como passar dados de uma ficha para outra: os dígitos mudam, mas a casa {position} da resposta sempre copia a casa {source} da entrada.",
  },
  guided: {
    record: {
      ask: "Quem aprende esta ficha antes?",
      brief: "Dois modelos, e só as posições mudam.",
      guesses: { a: "As senoides", b: "A tabela aprendida", c: "Dá empate" },
    },
    positions: {
      ask: "Um Transformer precisa de posições?",
      brief: "Três Transformers disputam com uma LSTM, rede que lê em ordem.",
      guesses: {
        a: "Sim, sem elas ele não chega lá",
        b: "Não, mas aprende mais devagar",
        c: "Não, dá na mesma",
      },
    },
    layout: {
      ask: "Quem vence quando a estrutura é fixa?",
      brief: "Um terceiro modelo usa a tabela aleatória do início, congelada.",
      guesses: {
        a: "As senoides chegam antes",
        b: "A tabela aprendida chega antes",
        c: "Dá empate",
      },
    },
    longer: {
      ask: "Treinou com 16 posições. Quem lê 32?",
      brief: "O RoPE, mais novo, também corre.",
      guesses: {
        a: "Senoides e tabela aguentam",
        b: "Só as senoides aguentam",
        c: "As duas falham",
      },
    },
  },
  predictFirst: "Dê seu palpite, e o treino começa",
  prediction: "Seu palpite",
  blocked: "O treino só roda depois que você corrigir o campo recusado.",
  justTrain: "Só treinar",
  run: "Iniciar o treino",
  schemes: "Esquemas a comparar",
  task: "Tarefa",
  tasks: {
    previous: "Dígito anterior",
    reverse: "Inverter a sequência",
    form: "Estrutura fixa",
    text: "Próximo caractere",
    above: "A célula de cima, numa grade",
  },
  taskNotes: {
    previous: "Em cada lugar, responder o dígito anterior. No chute, acerta-se 10%.",
    reverse: "Responder os dígitos de trás para a frente. No chute, acerta-se 10%.",
    form: "Levar os dígitos aos lugares de uma estrutura fixa. No chute, acerta-se 10%.",
    above:
      "Os dígitos formam uma grade quadrada, lida linha a linha. Em cada célula, responder o dígito de cima. No chute, acerta-se 10%.",
    text: "Prever o próximo caractere, com os seguintes mascarados. O último quinto do texto fica fora do treino, para a avaliação. Os textos de exemplo são inventados.",
  },
  sample: "Texto",
  samples: {
    prose: "Prosa",
    code: "Código-fonte",
    records: "Registros de formato fixo",
    own: "Meu próprio texto",
  },
  sampleLanguage: "Idioma do texto de exemplo",
  ownText: "Cole seu texto",
  steps: "Passos de treino",
  length: "Tokens no treino",
  width: "Largura (d)",
  heads: "Cabeças",
  layers: "Camadas",
  rate: "Taxa de aprendizado",
  seeds: "Quantas sementes",
  mask: "Máscara causal",
  base: "Base das senoides e do RoPE",
  pairing: "Pareamento do RoPE",
  pairs: "Pares que giram",
  join: "Vetor de posição",
  joins: { add: "somado", concatenate: "concatenado" },
  scale: "Escala do embedding",
  formula: "Fórmula de uma célula, com p, j, i, d e n",
  switches: { yes: "ligada", no: "desligada" },
  tags: {
    width: "largura {value}",
    heads: "cabeças {value}",
    layers: "camadas {value}",
    rate: "taxa {value}",
    mask: "máscara {value}",
    base: "base {value}",
    pairing: "{value}",
    pairs: "pares {value}",
    join: "vetor {value}",
    scale: "escala {value}",
    formula: "{value}",
  },
  entrants: "Modelos a comparar",
  variant: "Qual modelo desse esquema",
  editor: {
    open: "Editar os modelos um a um",
    back: "Voltar à lista de esquemas",
    add: "Adicionar modelo",
    edit: "Editar",
    copy: "Duplicar",
    remove: "Remover",
    inherits: "O que você não mudar aqui segue o que está em Mais opções.",
    inherit: "Limpar as opções deste modelo",
  },
  kept: {
    legend: "Treinos anteriores",
    name: "Treino {number}",
    hide: "Ocultar",
    title: "Treino {number}, com a configuração de quando foi feito",
    replay: "Treinar de novo com esta configuração",
    more: "Mais detalhes e arquivos deste treino",
  },
  notes: {
    title: "Anotações",
    label: "Suas anotações",
    hint: "Elas são deste treino: ficam neste navegador e entram no relatório, mas não vão no link.",
    others: "Suas outras anotações",
    unsaved: "Este navegador não deixa salvar as anotações. Exporte o relatório antes de sair.",
  },
  code: {
    title: "Em Python",
    library: "Biblioteca",
    note: "x são os embeddings, e q, as consultas ou chaves de uma cabeça, com uma linha por posição. O viés é somado aos escores de atenção. Os argumentos vêm com os valores padrão do laboratório.",
  },
  report: {
    title: "Relatório de laboratório: codificação posicional",
    settings: "Configuração",
    results: "Resultados",
    replay: "Para repetir o treino",
    lacksText: "Seu texto não cabe num link. Será preciso colá-lo de novo.",
    element: "Numa página que carregue o posenc.js, este elemento repete o treino:",
  },
  tableIn: {
    heatmap: "Ver “{name}” no mapa de calor",
    pipeline: "Somar “{name}” a uma frase, no fluxograma",
  },
  unscored:
    "Sem medida neste comprimento: {names}. Um esquema 2-D só lê comprimentos quadrados, e uma fórmula só vale onde dá números finitos.",
  progress: "Passo {done} de {total}",
  stepBy: { one: "+{count} passo", other: "+{count} passos" },
  curves: {
    accuracy: "Acurácia em exemplos novos",
    loss: "Perda no texto reservado (menor é melhor)",
  },
  trainingStep: "Passo de treino",
  accuracy: "Acurácia",
  loss: "Perda (nats)",
  lowestLoss: "Menor perda",
  stepsToSolve: "Passos até 95%",
  unseen: "Posições inéditas",
  model: "Modelo",
  range: "{low} a {high}",
  spread: "Medianas de {count} sementes. Faixas e intervalos vão do menor ao maior valor.",
  diverged: "divergiu",
  divergedAt: "{name} (passo {step})",
  divergence:
    "O treino divergiu, e foi interrompido, em {list}. Tente uma taxa de aprendizado menor.",
  view: "Olhe de perto",
  views: {
    position: "Por posição",
    length: "Por comprimento",
    table: "Tabela aprendida",
    attention: "Atenção",
    answers: "Experimente",
  },
  byPosition: "Acurácia em cada posição, em sequências de {length}",
  byLength: "Em sequências de outros comprimentos",
  sequenceLength: "Comprimento da sequência",
  trainedOn: "treinado com {length}",
  later: "Isto é medido quando o treino termina.",
  noTable: "Esta visualização precisa de um modelo com tabela aprendida.",
  tableNote:
    "A tabela aprendida começa como ruído e não precisa virar ondas: basta que sirva à tarefa.",
  layer: "Camada",
  head: "Cabeça",
  sequence: "Digite uma sequência",
  noSequence: "Digite pelo menos um símbolo.",
  attention: {
    titles: { rows: "Posição que olha", columns: "Posição olhada", values: "Peso" },
    note: "Cada linha mostra para onde uma posição olha, e soma 1.",
    none: "Uma LSTM não tem atenção.",
  },
  answers: {
    title: "A resposta de cada modelo",
    input: "Entrada",
    expected: "Esperado",
    note: "Os erros aparecem riscados. O ponto marca um lugar sem resposta certa.",
  },
  files: {
    report: "Relatório (HTML)",
    reportFile: "relatorio.html",
    curves: "Curvas de treino",
    results: "Resultados (CSV)",
    table: "Tabela aprendida (.npy)",
    resultsFile: "resultados.csv",
    tableRemark: "Ele traz as linhas treinadas da primeira semente.",
  },
  csvColumns: [
    "tarefa",
    "esquema",
    "semente",
    "passo",
    "comprimento",
    "posição_inicial",
    "acurácia",
    "perda",
    "modelo",
    "texto",
    "passos_de_treino",
    "comprimento_de_treino",
  ],
  verdicts: {
    held: "Seu palpite se confirmou.",
    surprised: "Não foi o que você previu.",
    positions: {
      a: "Sim, precisa.",
      b: "Aqui, para nossa surpresa, ele se virou sem elas, só que mais devagar.",
      c: "Aqui, para nossa surpresa, as posições não fizeram diferença clara.",
      numbers:
        "Sem posições, acertou {none}, contra {sinusoidal} com senoides e {learned} com a tabela aprendida.",
      lstm: "A LSTM chegou a {lstm} sem vetor de posição nenhum: ler em ordem já basta.",
      lstmFell: "A LSTM, que costuma resolver isto, chegou só a {lstm}.",
    },
    layout: {
      a: "Surpresa: as senoides chegaram antes.",
      b: "A tabela aprendida chegou antes.",
      c: "As senoides e a tabela aprendida levaram quase o mesmo tempo.",
      neither: "Nenhuma das duas chegou a 95%.",
      numbers:
        "Para chegar a 95%, o modelo com tabela aprendida {learned}; o senoidal {sinusoidal}.",
      control: "O de tabela congelada {random}.",
      pace: "levou {steps} passos",
      rarely: "só chegou lá em algumas sementes",
      never: "não teve passos suficientes",
      controlKeepsUp:
        "Ou seja, o que ajudou não foi aprender a tabela, e sim ter posições fáceis de distinguir. Vetores aleatórios são fáceis de distinguir; senoides vizinhas, não.",
      controlBehind:
        "A tabela congelada ficou para trás: desta vez, aprender a tabela ajudou mesmo.",
    },
    longer: {
      a: "Surpresa: as duas aguentaram.",
      b: "Surpresa: as senoides aguentaram, e só a tabela falhou.",
      c: "As duas falharam onde o treino acabou.",
      onlyLearned: "Surpresa: só a tabela aprendida aguentou.",
      numbers:
        "Nas posições inéditas, as senoides acertaram {sinusoidal}, e a tabela aprendida, {learned}; no chute, acerta-se 10%.",
      ropeHolds: "O RoPE, que codifica distâncias, manteve {rope}.",
      ropeFell: "O RoPE, que costuma aguentar, caiu para {rope}.",
    },
    free: {
      first: "Chegou primeiro a 95%, no passo {steps}: {names}.",
      someSeeds: "Chegou a 95% só em algumas sementes: {names}. Tente mais passos.",
      others: "No último passo: {list}.",
      longest:
        "Com entradas de comprimento {length}, a liderança muda, como se vê em “Por comprimento”: {list}.",
      nobody: "Nenhum modelo chegou a 95%. O melhor acertou {accuracy}; nesse patamar: {names}.",
      lowestLoss:
        "A menor perda no texto reservado, ao longo do treino, foi {loss}; nesse patamar: {names}.",
      memorizing:
        "A perda caiu e voltou a subir em {names}: sinal de que um texto pequeno está sendo decorado. Tente menos passos ou mais texto.",
    },
    handicaps: {
      oneColumn:
        "Índice e fração usam uma só dimensão, porque a LayerNorm apagaria um número somado a todas.",
      alibi:
        "Sem máscara, o ALiBi não distingue esquerda de direita. Experimente a máscara causal, em Mais opções.",
      relative: "RoPE, ALiBi e T5 codificam distâncias, e esta tarefa pede lugares absolutos.",
      lstm: "A LSTM lê da esquerda para a direita e não enxerga os dígitos seguintes, que esta tarefa pede.",
      otherGrids:
        "Numa grade maior, a célula de cima fica mais para trás na sequência. O gráfico por comprimento mostra quem ainda a encontra.",
      highRate: "Esta taxa de aprendizado é alta, e pode ser ela que atrapalha os modelos.",
      masked: "A máscara causal esconde os dígitos seguintes, que esta tarefa pede.",
      maskLeaks: "Mesmo sem posições, a máscara causal deixa vazar um pouco da ordem.",
    },
  },
};

export const questions: QuestionWords = {
  "learned-how": {
    stem: "Como funcionam os embeddings de posição aprendidos?",
    options: {
      parameters: {
        text: "Cada posição tem um vetor de parâmetros, que o treino ajusta.",
        feedback:
          "A tabela começa aleatória e é ajustada aos dados da tarefa, como os embeddings das palavras.",
      },
      "tuned-waves": {
        text: "Eles usam a fórmula dos senos, e o treino escolhe as melhores frequências.",
        feedback: "Não há fórmula. Cada número da tabela é um parâmetro livre.",
      },
      "per-word": {
        text: "O modelo aprende em que posição cada palavra costuma aparecer.",
        feedback:
          "Cada linha é de uma posição, não de uma palavra: a linha 3 é somada a qualquer palavra que venha em quarto lugar.",
      },
      "per-sentence": {
        text: "O modelo calcula novos vetores de posição para cada frase que lê.",
        feedback: "Depois do treino, a tabela não muda. Toda frase recebe as mesmas linhas.",
      },
    },
    model:
      "O modelo guarda uma tabela com um vetor para cada posição. Os números dela são parâmetros treináveis: começam aleatórios, e a descida do gradiente os ajusta aos dados da tarefa, junto com os embeddings das palavras e do mesmo jeito. Cada linha é somada ao embedding do token que está naquela posição.",
    keyPoints: [
      "Há uma tabela com um vetor para cada posição.",
      "Os números dela são parâmetros treináveis.",
      "Eles são ajustados aos dados da tarefa, como os embeddings das palavras.",
    ],
  },
  "learned-where": {
    stem: "Onde as posições aprendidas costumam levar vantagem? Pense em um exemplo.",
    options: {
      structure: {
        text: "Em dados de estrutura fixa e repetida, como formulários ou prontuários médicos.",
        feedback:
          "Quando cada campo fica sempre no mesmo lugar, ajuda ter posições fáceis de distinguir. Código-fonte e documentos jurídicos são os outros exemplos habituais, mas o ganho precisa ser medido caso a caso.",
      },
      longer: {
        text: "Em textos bem mais longos que os vistos no treino, como um romance inteiro.",
        feedback:
          "Esse é o ponto fraco delas: não há linha treinada além do comprimento de treino.",
      },
      translation: {
        text: "Em tradução, tarefa em que elas superaram de longe as senoides no artigo de 2017.",
        feedback:
          "O artigo encontrou um empate: 25,7 de BLEU com posições aprendidas e 25,8 com senoides.",
      },
      always: {
        text: "Em tudo, já que uma tabela treinada sempre supera uma fórmula.",
        feedback: "Nenhum esquema vence sempre. Depende da tarefa e do comprimento da entrada.",
      },
    },
    model:
      "Elas costumam ir bem em dados especializados, de estrutura fixa e repetida, em que cada posição tem sempre o mesmo papel: código-fonte, documentos jurídicos ou prontuários médicos. O treino pode moldar a tabela a essa estrutura. Em tradução comum, elas apenas empatam com as senoides.",
    keyPoints: [
      "Os dados são especializados, com estrutura fixa ou repetida.",
      "O treino pode ajustar a tabela a essa estrutura.",
      "Um exemplo: código-fonte, documentos jurídicos ou prontuários médicos.",
    ],
  },
  "fixed-long": {
    stem: "Qual é a vantagem do esquema fixo em entradas muito longas?",
    options: {
      formula: {
        text: "A fórmula dá um vetor até para posições nunca vistas no treino.",
        feedback:
          "Uma tabela aprendida simplesmente acaba. Mas ter o vetor não é saber usá-lo: modelos treinados com senoides também pioram além do comprimento de treino.",
      },
      accuracy: {
        text: "Ele garante que o modelo acerte igualmente em textos de qualquer tamanho.",
        feedback:
          "Os vetores existem, mas a qualidade cai. Treinado com 512 tokens, um modelo assim para de melhorar uns 20 tokens depois (Press et al., 2022).",
      },
      grows: {
        text: "Os valores crescem com a posição, e os tokens distantes se destacam.",
        feedback:
          "Senos e cossenos ficam entre −1 e 1. Crescer sem limite é o defeito do índice puro.",
      },
      cheaper: {
        text: "Ele poupa a atenção de comparar todos os pares de tokens.",
        feedback: "A atenção faz as mesmas N² comparações com qualquer um dos dois esquemas.",
      },
    },
    model:
      "A fórmula pode ser calculada para qualquer posição, então existe vetor até para posições que nunca apareceram no treino, enquanto a tabela aprendida acaba na última linha. Isso não garante bons resultados: na prática, modelos treinados com senoides também pioram em entradas mais longas.",
    keyPoints: [
      "A fórmula vale para posições nunca vistas no treino.",
      "A tabela aprendida não tem linhas treinadas além do seu comprimento.",
      "Ter o vetor não garante que o modelo saiba usá-lo.",
    ],
  },
  control: {
    stem: "Na estrutura fixa, uma tabela aleatória congelada foi quase tão bem quanto a aprendida. O que isso mostra?",
    options: {
      distinct: {
        text: "O que ajudou foi ter posições fáceis de distinguir.",
        feedback:
          "A tabela congelada não aprende nada, então a causa não pode ser o aprendizado da tabela.",
      },
      unneeded: {
        text: "A tarefa pode ser resolvida sem posição nenhuma.",
        feedback:
          "Vetores aleatórios também marcam cada posição. Sem nenhum, o modelo fica perto de 24%.",
      },
      always: {
        text: "Vetores aleatórios vencem as senoides em qualquer tarefa.",
        feedback: "Em posições inéditas, eles não vão melhor que o chute.",
      },
      proof: {
        text: "Está provado que a tabela aprendida é a melhor para código e leis.",
        feedback: "Uma tarefa de brinquedo não prova isso.",
      },
    },
  },
  "table-parameters": {
    stem: "Uma tabela aprendida tem 100 posições e largura 64. Quantos parâmetros ela acrescenta ao modelo?",
    slips: {
      rows: "Cada posição tem um vetor inteiro, não um só número.",
      sinusoids: "Essa é a conta das senoides.",
    },
    feedback: "Um para cada célula de uma tabela do tamanho da senoidal: 100 × 64.",
  },
  "fair-test": {
    stem: "Um colega diz: “O laboratório prova que posições aprendidas são melhores.” O que você responderia?",
    model:
      "Depende da tarefa. A tabela aprendida foi mais rápida na estrutura fixa, mas a aleatória congelada também foi, e ela falhou com entradas mais longas. Além disso, são modelos minúsculos em tarefas de brinquedo, que dizem pouco sobre dados reais.",
    keyPoints: [
      "O resultado depende da tarefa: a tabela falha com entradas mais longas.",
      "O controle congelado foi igualmente bem.",
      "Modelos de brinquedo não provam nada sobre dados reais.",
    ],
  },
};
