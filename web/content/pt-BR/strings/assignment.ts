export default {
  title: "Atividade",
  settings: {
    heading: "Título",
    instructions: "Instruções",
    chapters: "Capítulos, na ordem",
    ask: "Questões da aula a usar",
    tasks: "Tarefas",
    vary: "Sementes e números diferentes para cada estudante",
  },
  kinds: { experiment: "Um experimento", implement: "Implemente" },
  tasks: {
    invent: "Inventar uma codificação e pô-la à prova",
    "lab-free": "Um experimento livre, no laboratório",
    implement: "Implementar a tabela senoidal, com correção automática",
  },
  steps: "Dê seu palpite, rode até o fim e escreva sua conclusão.",
  implement:
    "Programe a tabela senoidal do artigo, com {rows} posições, {columns} dimensões e base 10000. Envie a saída do seu código para a correção.",
  otherSize: "A fórmula está certa, mas esta tabela é {rows} × {columns}.",
  write: {
    prediction: "O que você vai comparar, e o que espera ver?",
    conclusion: "O que os números mostram, e por quê? Compare com o seu palpite.",
  },
  commit: { prediction: "Registrar meu palpite", conclusion: "Concluir a tarefa" },
  tooLong: "Encurte o texto primeiro.",
  done: "Tarefa concluída.",
  notYet: "Ainda não concluída.",
  name: "Seu nome",
  whyName: "Cada estudante recebe números diferentes. Digite seu nome para receber os seus.",
  needName: "Digite seu nome primeiro.",
  start: "Começar",
  saveCopy: "Salvar o arquivo do seu trabalho",
  handIn: {
    file: "Ao entregar, você baixa um arquivo com todo o seu trabalho. Envie-o no local combinado com a turma.",
    platform:
      "Ao entregar, você encerra esta tentativa e baixa um arquivo com todo o seu trabalho.",
  },
  file: {
    student: "Estudante",
    time: "Data",
    firstTry: "Primeira tentativa",
    lastTry: "Última tentativa",
    unanswered: "Sem resposta.",
    conclusion: "Conclusão",
    verdict: "Resultado da correção",
    noRun: "Não há um treino completo para mostrar.",
  },
};
