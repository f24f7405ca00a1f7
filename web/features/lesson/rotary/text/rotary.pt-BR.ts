import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "RoPE e ALiBi",
  title: "Mova dois tokens juntos",
  entry: "Como a posição entra",
  schemes: { sinusoidal: "Tabela", rope: "RoPE", alibi: "ALiBi", t5: "T5" },
  position: "Mover os dois",
  distance: "Distância",
  halves: "Parear metades",
  values: "Girar os values",
  keyPosition: "Posição da key",
  queryPosition: "Posição da query",
  roles: { query: "query", key: "key", value: "value" },
  vectors: "Vetores sem treino, como a atenção os usa",
  pair: "par {pair}",
  dial: "Par {pair}, colunas {first} e {second}: {degrees} graus entre a query e a key",
  scores: "A pontuação de atenção enquanto os dois andam",
  score: "query · key",
  added: "Senoides somadas",
  maps: {
    alibi: {
      title: "O que o ALiBi soma a cada pontuação, na cabeça {head} de {heads}",
      values: "Viés",
      mark: "pontuação + ({value})",
    },
    t5: {
      title: "A faixa que o T5 consulta para cada pontuação",
      values: "Faixa",
      mark: "+ viés da faixa {value}",
    },
  },
  captions: {
    sinusoidal:
      "A tabela é somada uma só vez, antes do bloco 1. A pontuação aqui é {score}, e oscila de {least} a {most} quando os dois andam.",
    rope: "O RoPE gira q e k em todos os blocos. Mova os dois: os ponteiros giram, mas os ângulos não mudam, nem a pontuação, {score}.",
    halves:
      "A coluna 0 agora faz par com a 3, como no LLaMA. Os ângulos se mantêm, mas a pontuação vira {score}: não dá para misturar os dois pareamentos.",
    values:
      "Mova os dois: a pontuação segue {score}, mas o value muda. Nada cancela o giro dele, e a posição absoluta vaza para a saída.",
    alibi:
      "O ALiBi age em todos os blocos. A inclinação desta cabeça é {slope}: à distância {distance}, ela soma {value} à pontuação, onde quer que os dois estejam.",
    t5: "Uma key à distância {distance}, antes da query, cai na faixa {value}, onde quer que os dois estejam. Todo bloco soma à pontuação o viés treinado dessa faixa.",
  },
};

export const questions: QuestionWords = {
  "rope-facts": {
    stem: "O que vale para o RoPE?",
    options: {
      queries: {
        text: "Ele gira queries e keys.",
        feedback: "Cada uma por um ângulo que cresce com a posição.",
      },
      offset: {
        text: "Mover dois tokens juntos não muda a pontuação entre eles.",
        feedback: "Só conta a diferença entre os dois ângulos.",
      },
      values: {
        text: "Ele também gira os values.",
        feedback: "Os values ficam como estão: a posição só afeta quem olha para quem.",
      },
      once: {
        text: "Ele é aplicado uma só vez, na entrada.",
        feedback: "Ele age dentro da atenção, em todas as camadas.",
      },
    },
  },
  "who-uses": {
    stem: "Associe cada modelo ao seu esquema de posição.",
    pairs: [
      { prompt: "O Transformer de 2017", match: "Senoides" },
      { prompt: "BERT e GPT-2", match: "Tabela aprendida" },
      { prompt: "LLaMA", match: "RoPE" },
      { prompt: "BLOOM", match: "ALiBi" },
    ],
    feedback: "As senoides vieram primeiro, mas o BERT e o GPT-2 já aprendiam suas tabelas.",
  },
};
