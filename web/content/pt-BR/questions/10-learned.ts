import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "control",
    chapter: "learned",
    kind: "single",
    stem: "Na estrutura fixa, uma tabela aleatória congelada foi quase tão bem quanto a aprendida. O que isso mostra?",
    options: [
      {
        id: "distinct",
        correct: true,
        text: "O que ajudou foi ter posições fáceis de distinguir.",
        feedback:
          "A tabela congelada não aprende nada, então a causa não pode ser o aprendizado da tabela.",
      },
      {
        id: "unneeded",
        text: "A tarefa pode ser resolvida sem posição nenhuma.",
        feedback:
          "Vetores aleatórios também marcam cada posição. Sem nenhum, o modelo fica perto de 24%.",
      },
      {
        id: "always",
        text: "Vetores aleatórios vencem as senoides em qualquer tarefa.",
        feedback: "Em posições inéditas, eles não vão melhor que o chute.",
      },
      {
        id: "proof",
        text: "Está provado que a tabela aprendida é a melhor para código e leis.",
        feedback: "Uma tarefa de brinquedo não prova isso.",
      },
    ],
    link: { figure: "lab", settings: { question: "layout", run: "yes" } },
  },
  {
    id: "table-parameters",
    chapter: "learned",
    kind: "numeric",
    stem: "Uma tabela aprendida tem 100 posições e largura 64. Quantos parâmetros ela acrescenta ao modelo?",
    answers: [
      { value: 6400, tolerance: 0, correct: true },
      {
        value: 100,
        tolerance: 0,
        feedback: "Cada posição tem um vetor inteiro, não um só número.",
      },
      { value: 0, tolerance: 0, feedback: "Essa é a conta das senoides." },
    ],
    feedback: "Um para cada célula de uma tabela do tamanho da senoidal: 100 × 64.",
    link: { figure: "heatmap", settings: { positions: 100, dimensions: 64 } },
  },
  {
    id: "fair-test",
    chapter: "learned",
    kind: "essay",
    stem: "Um colega diz: “O laboratório prova que posições aprendidas são melhores.” O que você responderia?",
    model:
      "Depende da tarefa. A tabela aprendida foi mais rápida na estrutura fixa, mas a aleatória congelada também foi, e ela falhou com entradas mais longas. Além disso, são modelos minúsculos em tarefas de brinquedo, que dizem pouco sobre dados reais.",
    keyPoints: [
      "O resultado depende da tarefa: a tabela falha com entradas mais longas.",
      "O controle congelado foi igualmente bem.",
      "Modelos de brinquedo não provam nada sobre dados reais.",
    ],
    link: { figure: "lab", settings: { question: "longer" } },
  },
] satisfies Question[];
