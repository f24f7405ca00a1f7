export default {
  title: "Quiz",
  seed: "Semente da ordem das alternativas",
  questions: "Questão",
  summary: "Resumo",
  way: "Como responder",
  byChoice: "Múltipla escolha",
  inOwnWords: "Com minhas palavras",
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
    single: "Escolha uma alternativa primeiro.",
    essay: "Escreva sua resposta primeiro.",
  },
  marks: { right: "✓ Correta.", wrong: "✗ Sua resposta." },
  verdicts: { right: "Isso mesmo.", wrong: "Ainda não." },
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
  eraseQuestion: "Apagar todas as suas respostas e recomeçar?",
  erase: "Apagar minhas respostas",
  keep: "Manter",
  troubles: {
    damaged:
      "Seu progresso salvo está danificado. Ele foi mantido como está, e as novas respostas não estão sendo salvas.",
    newer:
      "Seu progresso foi salvo por uma versão mais nova. Ele foi mantido como está, e as novas respostas não estão sendo salvas.",
    unavailable:
      "Esta página não consegue salvar nada no seu navegador: as respostas só duram até você fechá-la ou recarregá-la.",
  },
  startAfresh: "Guardar à parte e voltar a salvar",
};
