export default {
  shortName: "Quiz",
  title: "Quiz",
  seed: "Semente dos sorteios",
  teachersQuestions: "Questões do professor (GIFT, Aiken, XML do Moodle ou CSV)",
  fromTeacher: "Questões do professor",
  bank: "Questões a usar",
  banks: { own: "Só as minhas", both: "As da aula, depois as minhas" },
  pass: "Nota mínima (%)",
  name: "Nome com que o progresso é salvo",
  passed: "Você atingiu a nota mínima de {pass}%.",
  failed: "Você não atingiu a nota mínima de {pass}%.",
  noModel: "Esta questão não tem uma. Ela pode ser discutida em sala.",
  checkTitle: "Confira se entendeu",
  set: "Conjunto de questões",
  modes: { questions: "Questões", practice: "Prática livre" },
  morePractice: "Quer praticar mais?",
  moreQuestions: "Mais {count} questões",
  pickAll: "Marque todas as corretas.",
  choose: "Escolha…",
  truth: { true: "Verdadeiro", false: "Falso" },
  placeholders: { numeric: "Um número", short: "Uma ou duas palavras" },
  expected: "A resposta é:",
  readWhy: "Ler a explicação",
  seeFigure: "Ver na figura",
  summaryColumns: ["Capítulo", "Acertos", "E agora"],
  review: "Revisar",
  unfinished: "em aberto",
  questions: "Questão",
  summary: "Resumo",
  way: "Como responder",
  byChoice: "Múltipla escolha",
  inOwnWords: "Com minhas palavras (extra)",
  check: "Conferir",
  compare: "Comparar com uma resposta-modelo",
  skip: "Pular",
  next: "Próxima questão",
  seeSummary: "Ver o resumo",
  tryAgain: "Tentar de novo",
  rewrite: "Reescrever",
  writeHere: "Explique com suas palavras…",
  model: "Uma resposta-modelo",
  keyPoints: "Marque os pontos que apareceram na sua resposta",
  incomplete: {
    multiple: "Marque pelo menos uma alternativa.",
    truefalse: "Escolha verdadeiro ou falso.",
    numeric: "Digite um número, como 0,14.",
    short: "Digite sua resposta primeiro.",
    matching: "Associe todos os itens primeiro.",
    single: "Escolha uma alternativa primeiro.",
    essay: "Escreva sua resposta primeiro.",
  },
  marks: {
    partial: "◐ Parcialmente certa.",
    missed: "✓ A resposta certa.",
    right: "✓ Correta.",
    wrong: "✗ Sua resposta.",
  },
  verdicts: {
    partial: "Parcialmente certo: vale {share} do ponto.",
    right: "Isso mesmo.",
    wrong: "Ainda não.",
  },
  scoreSoFar: "Acertos na primeira tentativa até aqui: {right} de {answered}.",
  score: "Acertos: {right} de {total}",
  scoreRule: "A nota conta só a primeira tentativa.",
  unanswered: {
    one: "Falta responder {count} questão.",
    other: "Falta responder {count} questões.",
  },
  selfChecked: "Com suas palavras, fora da nota: você marcou {ticked} de {points} pontos-chave.",
  retryMissed: {
    one: "Refazer a questão que errei",
    other: "Refazer as {count} questões que errei",
  },
  checksCount: "As questões que você respondeu pelo caminho já estão valendo.",
  keptInBrowser: "Seu progresso fica neste navegador, e o que você digita não sai dele.",
  sentToPlatform:
    "A primeira tentativa de cada questão vale nota. Suas respostas e sua nota são enviadas à plataforma do curso.",
  cannotErase: {
    platform: "A plataforma do curso já registrou suas respostas, e não dá para apagá-las aqui.",
    file: "As primeiras tentativas fazem parte da entrega, e não dá para apagá-las. Você ainda pode refazer qualquer questão.",
  },
  partlyPrinted: "Esta apostila traz {printed} das {total} questões. As outras estão na página.",
  extra: "É um extra, para praticar: não vale ponto, e a múltipla escolha continua valendo.",
  toChoice: "Ir para a múltipla escolha",
  ungradedCheck: "Esta questão é só para treinar: não vale nota.",
  gradedCheck: "Esta questão vale nota: conta a primeira tentativa.",
  modelWaits: "A resposta-modelo aparece aqui depois que você responder à múltipla escolha.",
  worth: { one: "Vale {count} ponto.", other: "Vale {count} pontos." },
  leftOut: {
    one: "Uma questão do professor não pôde ser lida e ficou de fora (linha {lines} do arquivo). Avise o professor.",
    other:
      "Algumas questões do professor não puderam ser lidas e ficaram de fora (linhas {lines} do arquivo). Avise o professor.",
  },
  badWeight:
    "“{entry}” não é um peso. Escreva o identificador, dois-pontos e um número de 0,01 a 1000.",
  graded: {
    rule: "Suas respostas são salvas na hora, e você pode mudá-las até entregar.",
    outcome: {
      later: "O gabarito aparece depois da entrega.",
      never: "Quem divulga o resultado é o professor.",
    },
    answered: "Respondidas: {answered} de {total}",
    notHandedIn: "Você ainda não entregou. Sem a entrega, não há nota.",
    allAnswered: "Está tudo respondido, mas só há nota depois que você entregar.",
    toHandIn: "Ir para a entrega",
    confirm: {
      none: "Entregar? Depois não dá para mudar as respostas.",
      one: "Entregar com {count} questão em branco? Depois não dá para mudar as respostas.",
      other: "Entregar com {count} questões em branco? Depois não dá para mudar as respostas.",
    },
    sending: "Sua entrega ainda não chegou à plataforma do curso.",
    handedIn: "Você já entregou, e suas respostas não mudam mais.",
    upload: "Falta um passo: envie o arquivo do seu trabalho no local combinado com a turma.",
    barred: "Este quiz vale nota. Por aqui não dá para entregá-lo nem para ver o gabarito.",
    blank: "Você deixou em branco.",
    check: {
      open: "Esta questão faz parte do quiz. Você pode mudar a resposta até fazer a entrega por lá.",
      closed: "Esta questão faz parte do quiz, que já foi encerrado.",
    },
  },
  empty: "Este quiz ainda não tem questões.",
  length: "{used} de {most} caracteres.",
  tooLong: "A plataforma do curso não aceita um texto tão longo. Encurte para poder enviar.",
  staysOpen: "A atividade fica aberta até você terminar ou entregar.",
  resume: "Ir para o que falta",
  handIn: "Entregar agora",
  closed: {
    preview: "Esta é uma prévia. Nada é registrado, e ela não gasta nenhuma tentativa.",
    review: "Você está revisando uma tentativa encerrada. Novas respostas não são registradas.",
    handedIn: "Você já entregou. Novas respostas não são registradas.",
  },
  confirm: {
    erase: {
      question: "Apagar todas as suas respostas e recomeçar?",
      yes: "Apagar minhas respostas",
      no: "Manter",
    },
    handIn: {
      question: "Entregar e encerrar esta tentativa? As questões sem resposta não valem ponto.",
      yes: "Sim, entregar",
      no: "Ainda não",
    },
  },
  problems: {
    cut: "A plataforma do curso não devolveu todo o seu progresso anterior. Você pode continuar, e a nota que já tinha não vai cair.",
    uncommitted: "Não foi possível enviar suas últimas respostas à plataforma do curso.",
    offline:
      "Você está sem conexão, e a plataforma do curso ainda não recebeu suas últimas respostas.",
    signedOut:
      "Seu login expirou, e a plataforma do curso ainda não recebeu suas últimas respostas.",
    stale:
      "Talvez você tenha continuado esta atividade em outro lugar. Por isso, esta página só envia respostas depois de ser recarregada.",
    shortened:
      "Seus resultados estão salvos, mas os textos mais longos não cabem na plataforma, e este navegador não deixa guardá-los. Copie os que quiser manter.",
    disconnected:
      "Este pacote não conseguiu falar com a plataforma do curso, e suas respostas não estão sendo salvas nem avaliadas. Abra-o pela página do curso.",
    damaged:
      "Parte do progresso salvo neste navegador está danificada e não pode ser exibida. Nada foi apagado, e as novas respostas estão sendo salvas.",
    newer:
      "Seu progresso foi salvo por uma versão mais nova. Ele foi mantido como está, e as novas respostas não estão sendo salvas.",
    unavailable:
      "Esta página não consegue salvar nada no seu navegador: as respostas só duram até você fechá-la.",
    fleeting:
      "Ao ser fechado, o Safari apaga o que foi salvo dentro de uma página incorporada. Para guardar suas respostas, use uma aba separada.",
  },
  unsent: {
    kept: "Pode continuar. Seu trabalho está guardado neste aparelho e será enviado assim que der, ou na próxima vez que você abrir a atividade aqui.",
    atRisk:
      "Pode continuar, mas não feche esta página: este navegador não deixa guardar seu trabalho.",
    lastVisit:
      "A plataforma não vai reabrir esta tentativa: só vale o que ela receber antes de você sair desta página.",
  },
  remedies: {
    uncommitted: "Enviar de novo",
    signedOut: "Entrar de novo",
    stale: "Recarregar",
    unavailable: "Abrir em uma aba separada",
    fleeting: "Abrir em uma aba separada",
  },
  elsewhere: {
    dated:
      "Este texto não coube na plataforma do curso. Ele está no navegador em que você o escreveu, em {date}: abra a atividade por lá para vê-lo.",
    undated:
      "Este texto não coube na plataforma do curso. Se você o escreveu em outro navegador, abra a atividade por lá para vê-lo.",
    reported: "O que você enviou está no relatório do professor.",
  },
  otherTexts: {
    one: "Outra versão que você escreveu, em outra aba ou outro aparelho",
    other: "Outras versões que você escreveu, em outra aba ou outro aparelho",
  },
};
