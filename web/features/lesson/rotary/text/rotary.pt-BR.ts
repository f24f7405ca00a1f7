import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "RoPE e ALiBi",
  title: "Mova dois tokens juntos",
  position: "Mover os dois",
  distance: "Distância entre eles",
  keyPosition: "Posição da key",
  queryPosition: "Posição da query",
  key: "Key “{word}” em {position}",
  query: "Query “{word}” em {position}",
  pair: "par {pair}",
  scores: "A pontuação de atenção enquanto os dois andam",
  score: "query · key",
  added: "Senoides somadas",
  turning: "O RoPE gira cada par dos dois vetores",
  turningNote:
    "Os dois ponteiros giram o mesmo tanto, e o ângulo entre eles se mantém. Os vetores não são treinados.",
  maps: {
    alibi: {
      title: "O que o ALiBi soma a cada pontuação, na cabeça {head} de {heads}",
      values: "Viés",
    },
    t5: { title: "A faixa que o T5 consulta para cada pontuação", values: "Faixa" },
  },
  captions: {
    rope: "À distância {distance}, a pontuação com RoPE é {rope}, onde quer que os dois estejam. Com senoides somadas, ela é {added} na posição {position}, e oscila de {least} a {most}.",
    alibi:
      "A inclinação desta cabeça é {slope}: à distância {distance}, ela soma {value} à pontuação, onde quer que os dois estejam. Nada é treinado.",
    t5: "Uma key à distância {distance}, antes da query, cai na faixa {value}, onde quer que os dois estejam. Cada faixa tem um viés treinado por cabeça, e distâncias grandes compartilham faixas.",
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
  "rope-cache": {
    stem: "Um modelo com RoPE tem 10 tokens no cache de keys e values e lê mais um. Em que posição o novo token é girado?",
    options: {
      ten: {
        text: "Na 10.",
        feedback: "As keys do cache foram giradas nas posições 0 a 9 e ficam como estão.",
      },
      zero: {
        text: "Na 0, porque é o único token desta chamada.",
        feedback: "Esse é o erro clássico: ele pareceria estar no lugar do primeiro token.",
      },
      none: {
        text: "Em nenhuma, porque o cache já foi girado.",
        feedback: "A query e a key dele são novas e precisam do seu próprio giro.",
      },
    },
  },
};
