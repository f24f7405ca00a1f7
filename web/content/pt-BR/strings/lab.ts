export default {
  shortName: "Laboratório",
  title: "Laboratório: treine Transformers de verdade",
  question: "Experimento",
  tabs: {
    positions: "1 · Sem posições",
    layout: "2 · Estrutura fixa",
    longer: "3 · Entrada mais longa",
    free: "Modo livre",
  },
  guided: {
    positions: {
      ask: "Um Transformer precisa de posições?",
      brief:
        "Quatro modelos minúsculos leem 16 dígitos e devem responder, em cada lugar, o dígito anterior. Três são Transformers: sem posições, com senoides e com tabela aprendida. O quarto é uma LSTM, que lê em ordem.",
      guesses: {
        a: "Sim: sem elas, ele não chega lá",
        b: "Não, mas aprende mais devagar",
        c: "Não: dá na mesma",
      },
    },
    layout: {
      ask: "Quem vence quando a estrutura é fixa?",
      brief:
        "Os modelos devem levar 16 dígitos a lugares fixos, como quem copia os campos de um formulário para outro. As senoides disputam com a tabela aprendida. Como controle, um terceiro modelo recebe os valores iniciais aleatórios dessa tabela, congelados.",
      guesses: {
        a: "As senoides chegam antes",
        b: "A tabela aprendida chega antes",
        c: "Dá empate",
      },
    },
    longer: {
      ask: "O que acontece com uma entrada mais longa que as do treino?",
      brief:
        "Os modelos aprendem a responder o dígito anterior em 16 posições e depois são testados nas posições 16 a 31. Ao lado das senoides e da tabela aprendida corre o RoPE, um esquema mais novo, que codifica a distância entre os tokens.",
      guesses: {
        a: "Senoides e tabela aguentam",
        b: "Só as senoides aguentam",
        c: "As duas falham",
      },
    },
  },
  predictFirst: "Dê seu palpite, e o treino começa",
  prediction: "Seu palpite",
  justTrain: "Só treinar",
  run: "Iniciar o treino",
  schemes: "Esquemas a comparar",
  task: "Tarefa",
  tasks: {
    previous: "Dígito anterior",
    reverse: "Inverter a sequência",
    form: "Estrutura fixa",
    text: "Próximo caractere",
  },
  taskNotes: {
    previous: "Em cada lugar, responder o dígito anterior. No chute, acerta-se 10%.",
    reverse: "Responder os dígitos de trás para a frente. No chute, acerta-se 10%.",
    form: "Levar os dígitos aos lugares de uma estrutura fixa. No chute, acerta-se 10%.",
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
  pairing: "Pareamento do RoPE",
  pairs: "Pares que giram",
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
  noTable: "Esta vista precisa de um modelo com tabela aprendida.",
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
    results: "Resultados (CSV)",
    table: "Tabela aprendida (.npy)",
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
        "Para chegar a 95%, o modelo com tabela aprendida {learned}; o senoidal {sinusoidal}; e o de tabela congelada {random}.",
      pace: "levou {steps} passos",
      never: "não teve passos suficientes",
      controlKeepsUp:
        "Ou seja, o que ajudou não foi aprender a tabela, e sim ter posições fáceis de distinguir: vetores aleatórios são, senoides vizinhas não.",
      controlBehind:
        "A tabela congelada ficou para trás: desta vez, aprender a tabela ajudou mesmo.",
    },
    longer: {
      a: "Surpresa: as duas aguentaram.",
      b: "Surpresa: as senoides aguentaram, e só a tabela falhou.",
      c: "As duas falharam.",
      onlyLearned: "Surpresa: só a tabela aprendida aguentou.",
      numbers:
        "Nas posições inéditas, as senoides acertaram {sinusoidal}, e a tabela aprendida, {learned}; no chute, acerta-se 10%.",
      ropeHolds:
        "O RoPE manteve {rope}, porque para ele “uma posição atrás” é igual em qualquer lugar.",
      ropeFell: "O RoPE, que costuma aguentar, caiu para {rope}.",
    },
    free: {
      first: "Chegou primeiro a 95%, no passo {steps}: {names}.",
      someSeeds: "Chegou a 95% só em algumas sementes: {names}. Tente mais passos.",
      unsolved: "Não chegou lá: {names}.",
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
      highRate: "Esta taxa de aprendizado é alta, e pode ser ela que atrapalha os modelos.",
      masked: "A máscara causal esconde os dígitos seguintes, que esta tarefa pede.",
      maskLeaks: "Mesmo sem posições, a máscara causal deixa vazar um pouco da ordem.",
    },
  },
};
