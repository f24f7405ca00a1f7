import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "rope-facts",
    chapter: "rotary",
    kind: "multiple",
    stem: "O que vale para o RoPE?",
    options: [
      {
        id: "queries",
        correct: true,
        text: "Ele gira queries e keys.",
        feedback: "Cada uma por um ângulo que cresce com a posição.",
      },
      {
        id: "offset",
        correct: true,
        text: "Mover dois tokens juntos não muda a pontuação entre eles.",
        feedback: "Só conta a diferença entre os dois ângulos.",
      },
      {
        id: "values",
        text: "Ele também gira os values.",
        feedback: "Os values ficam como estão: a posição só afeta quem olha para quem.",
      },
      {
        id: "once",
        text: "Ele é aplicado uma só vez, na entrada.",
        feedback: "Ele age dentro da atenção, em todas as camadas.",
      },
    ],
    link: { figure: "rotary", settings: { position: 20 } },
  },
  {
    id: "who-uses",
    chapter: "rotary",
    kind: "matching",
    stem: "Associe cada modelo ao seu esquema de posição.",
    pairs: [
      { prompt: "O Transformer de 2017", match: "Senoides" },
      { prompt: "BERT e GPT-2", match: "Tabela aprendida" },
      { prompt: "LLaMA", match: "RoPE" },
      { prompt: "BLOOM", match: "ALiBi" },
    ],
    feedback: "As senoides vieram primeiro, mas o BERT e o GPT-2 já aprendiam suas tabelas.",
    link: { figure: "rotary", settings: { scheme: "alibi" } },
  },
] satisfies Question[];
