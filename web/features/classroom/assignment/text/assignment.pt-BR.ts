export default {
  title: "Atividade",
  settings: {
    assignment: "Identificador da atividade, que separa o trabalho de cada estudante",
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
  whyName:
    "Digite seu nome completo para começar. Se você já começou neste navegador, use o mesmo nome para continuar de onde parou.",
  claim: "O trabalho começado sem nome neste navegador é meu.",
  workOf: "Este é o trabalho de {name}.",
  notYou: "Não é você?",
  lacksTexts: {
    one: "Um dos seus textos só está no aparelho em que você o escreveu. O arquivo salvo aqui vai avisar isso, mas não terá o texto.",
    other:
      "{count} dos seus textos só estão no aparelho em que você os escreveu. O arquivo salvo aqui vai avisar isso, mas não terá os textos.",
  },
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
    elsewhere: "Houve resposta, mas o texto ficou em outro aparelho e não está neste arquivo.",
    conclusion: "Conclusão",
    verdict: "Resultado da correção",
    noRun: "Não há um treino completo para mostrar.",
  },
};
