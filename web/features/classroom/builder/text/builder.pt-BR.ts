export default {
  title: "Leve esta aula para o seu curso",
  steps: {
    content: "Escolha o que a turma vê",
    questions: "Inclua suas questões, se tiver",
    files: "Leve para o curso",
  },
  edition: {
    legend: "O próximo arquivo é",
    names: { same: "A mesma atividade", new: "Uma atividade nova" },
    notes: {
      same: "A turma mantém o que já fez na última que você salvou ou abriu. Use para correções.",
      new: "A turma começa do zero. O que já foi feito na última que você salvou ou abriu fica nela.",
    },
    issued: "Assinatura do que foi salvo ou aberto por último",
  },
  folds: {
    heading: "Título e instruções",
    reopen: "Editar uma atividade já feita",
    ask: "Escolher entre as questões da aula",
    tasks: "Experimentos e código",
    weights: "Pontos de cada questão",
    vary: "Diferente para cada estudante",
    looks: "Idioma e tema",
    grading: "Nota mínima e modelos de arquivo",
    links: "Ou como link ou código para incorporar",
  },
  summary: {
    chapters: {
      one: "A turma recebe {count} capítulo.",
      other: "A turma recebe {count} capítulos.",
    },
    picked: {
      one: "O quiz usa {count} questão da aula.",
      other: "O quiz usa {count} questões da aula.",
    },
    tasks: { one: "Há {count} tarefa.", other: "Há {count} tarefas." },
    lesson: "A turma recebe a aula inteira.",
    figures: { one: "A turma recebe {count} figura.", other: "A turma recebe {count} figuras." },
    builtIn: "O quiz usa as questões da aula.",
    own: { one: "O quiz tem {count} questão sua.", other: "O quiz tem {count} questões suas." },
    pass: "A nota mínima é {pass}%.",
    feedback: {
      immediate: "O gabarito aparece na hora.",
      "after-hand-in": "O gabarito aparece depois da entrega.",
      never: "O gabarito não aparece.",
    },
  },
  scope: "Conteúdo",
  scopes: { lesson: "A aula inteira", chapters: "Alguns capítulos", figures: "Algumas figuras" },
  figures: "Figuras",
  language: "Idioma da turma",
  readersLanguage: "O de cada navegador",
  appearance: "Tema para os alunos",
  appearances: { auto: "O de cada aparelho", light: "Claro", dark: "Escuro" },
  refused: "Nenhuma questão pôde ser lida em {name}, e por isso nada foi alterado.",
  sheetTitle: "Está acima do cabeçalho e não aparece para os alunos: “{title}”",
  nothingToExport:
    "Nenhuma das suas questões pôde ser lida. Para exportar, corrija-as ou limpe o campo.",
  key: {
    title: "Confira o gabarito",
    marks: { right: "Certa", partial: "Parcialmente certa", wrong: "Errada" },
    essay: "Resposta escrita. A página não a corrige.",
    anyOther: "Qualquer outro número",
    wildcard: "(* vale por qualquer texto; para um asterisco, escreva \\*)",
    missingPicture:
      "Há aqui uma imagem que não está dentro do arquivo, e os alunos não vão vê-la. O XML do Moodle leva as imagens junto.",
    more: "Mostrar mais {count}",
  },
  chapters: { add: "Incluir um capítulo…", earlier: "Subir", later: "Descer", remove: "Tirar" },
  pick: {
    all: "Todas",
    none: "Nenhuma",
    tasks:
      "Até {count} tarefas. A página não dá nota a elas: quem dá é você, nos resultados da turma.",
    prompt: "Seu enunciado (opcional)",
  },
  feedbackNotes: {
    immediate: "Para estudo. Cada resposta é corrigida na hora, e vale a primeira tentativa.",
    "after-hand-in":
      "Para nota. Dá para mudar as respostas até a entrega. Arquivo e link não têm login, e alguém pode entregar com outro nome só para ver o gabarito: nesses casos, escolha Nunca.",
    never:
      "Para nota. Dá para mudar as respostas até a entrega, e a página não mostra o gabarito nem a nota.",
  },
  weights: {
    note: "A página calcula a nota com estes pontos. Os das dissertativas e das tarefas é você quem dá, nos resultados da turma.",
    range: "Digite um número de {min} a {max}.",
    more: "A lista traz só as {count} primeiras. Dê os pontos das outras no arquivo de questões.",
  },
  changes: "A turma começa com estes ajustes",
  moodle: {
    title: "No Moodle, adicione um “Pacote SCORM” e ajuste:",
    items: {
      attempts:
        "Avaliação das tentativas: Primeira tentativa, sem limitar o número delas. Senão vale a melhor, mesmo feita com o gabarito na mão.",
      method: "Método de avaliação: Nota mais alta, com Nota máxima 100. Já vêm assim.",
      contents:
        "Exibição da estrutura do conteúdo no player: desativada. Esse painel ocupa espaço e mostra a nota.",
    },
    only: {
      immediate: "Desabilitar o modo de prévia: Sim. A prévia mostraria o gabarito.",
      "after-hand-in":
        "Quem não entrega fica sem nota. As respostas aparecem em Relatórios, no relatório de interações.",
      never:
        "Exibir o status da tentativa: Não, e oculte o item no livro de notas. Os dois mostrariam a nota.",
    },
  },
  varyNote: "Das suas questões numéricas que só diferem nos números, cada estudante recebe uma.",
  reopen: {
    open: "Abrir um pacote ou página",
    formats: "Um arquivo .zip ou .html feito aqui.",
    opened: "{name} está aberto para edição.",
    too_large: "{name} é grande demais para ser do posenc.",
    not_package: "{name} não é um pacote nem uma página feita aqui.",
    damaged: "{name} está danificado. Baixe-o de novo.",
    newer: "{name} foi feito por uma versão mais nova do posenc.",
  },
  noQuiz: "Inclua o quiz para propor questões ou tarefas.",
  open: "Abrir suas questões",
  formats: "GIFT, Aiken, XML do Moodle, CSV ou TSV, até 2 MB. O arquivo não sai do seu aparelho.",
  paste: "Ou cole aqui",
  read: {
    none: "Nenhuma questão foi lida.",
    one: "{count} questão foi lida.",
    other: "{count} questões foram lidas.",
  },
  template: "Modelo em CSV",
  templateFile: "posenc-perguntas.csv",
  gift: "Questões da aula (GIFT)",
  starting: "Ajustes iniciais",
  preview: "Prévia",
  openPreview: "Experimentar a prévia",
  closePreview: "Recolher a prévia",
  previewNote: "O que você ajustar na prévia é como a turma vai encontrar.",
  clear: { one: "Limpar {count} ajuste", other: "Limpar {count} ajustes" },
  scorm: "Pacote SCORM (.zip)",
  file: "Arquivo HTML único",
  python: {
    included:
      "Os dois arquivos levam o Python, que acrescenta até {size}. Confira se a sua plataforma aceita um envio desse tamanho. Gere-os no site da aula ou na pasta completa: o arquivo offline não traz o Python.",
    leftOut:
      "Estes arquivos não levam o Python, então a bancada não vai rodar código neles. Para incluí-lo, passe uma tarefa em Python.",
  },
  filesNote:
    "Nenhum dos dois precisa de hospedagem. O SCORM envia as notas ao Moodle e a outras plataformas. O HTML funciona sem internet, menos no iPhone, que precisa de um link. As respostas ficam dentro da página: use para listas, não para provas.",
  tooManyForScorm:
    "O SCORM 1.2 só consegue lembrar de até {count} questões suas. Use menos ou leve o arquivo HTML.",
  address: "Endereço onde o posenc está hospedado",
  needsAddress:
    "Um link precisa de um endereço que a turma consiga abrir. Copie a pasta dist para qualquer hospedagem estática e digite aqui o endereço.",
  badAddress: "Digite um endereço da web, como https://example.org/posenc/.",
  tooLong: "Este conteúdo é longo demais para um link. Leve-o como arquivo.",
  link: "Link",
  snippet: "Código para incorporar (iframe)",
};
