import type { Question } from "../../../features/quiz/questions.ts";

export default [
  {
    id: "rope-cache",
    chapter: "rotary",
    kind: "single",
    stem: "Um modelo com RoPE tem 10 tokens no cache de keys e values e lê mais um. Em que posição o novo token é girado?",
    options: [
      {
        id: "ten",
        correct: true,
        text: "Na 10.",
        feedback: "As keys do cache foram giradas nas posições 0 a 9 e ficam como estão.",
      },
      {
        id: "zero",
        text: "Na 0, porque é o único token desta chamada.",
        feedback: "Esse é o erro clássico: ele pareceria estar no lugar do primeiro token.",
      },
      {
        id: "none",
        text: "Em nenhuma, porque o cache já foi girado.",
        feedback: "A query e a key dele são novas e precisam do seu próprio giro.",
      },
    ],
    link: { figure: "rotary", settings: { position: 20 } },
  },
  {
    id: "mask-leaks",
    chapter: "why",
    kind: "single",
    stem: "Como um modelo com máscara causal e sem posições pode saber onde um token está?",
    options: [
      {
        id: "count",
        correct: true,
        text: "Cada token enxerga um número diferente de tokens.",
        feedback: "A máscara deixa o décimo token ver dez, e essa contagem é a posição dele.",
      },
      {
        id: "sequential",
        text: "Ele lê os tokens um depois do outro, como uma RNN faz.",
        feedback: "Ele lê todos de uma vez. A máscara só esconde uns dos outros.",
      },
      {
        id: "embedding",
        text: "Os embeddings aprendem o lugar típico de cada palavra.",
        feedback: "Cada palavra tem um só embedding, esteja onde estiver.",
      },
    ],
    link: { figure: "why", settings: { question: "mask" } },
  },
  {
    id: "base-is-not-magic",
    chapter: "why",
    kind: "single",
    stem: "Por que as senoides de base 1 falham?",
    options: [
      {
        id: "alike",
        correct: true,
        text: "Todos os ponteiros giram igual.",
        feedback: "Dezesseis cópias de um relógio não dizem mais do que um.",
      },
      {
        id: "still",
        text: "Nenhum ponteiro sai do lugar.",
        feedback: "Cada um gira um radiano por posição: 1 elevado a qualquer coisa dá 1.",
      },
      {
        id: "magic",
        text: "A fórmula só funciona com 10000.",
        feedback: "No laboratório, funcionam todas as bases de 2 a 100 milhões.",
      },
    ],
    link: { figure: "why", settings: { question: "base" } },
  },
  {
    id: "easy-to-tell-apart",
    chapter: "invent",
    kind: "single",
    stem: "Você testa a fórmula (p % 4) / 4 em 16 posições. Qual é o pior defeito dela?",
    options: [
      {
        id: "shared",
        correct: true,
        text: "As posições 1 e 5 têm o mesmo vetor.",
        feedback: "Nenhum treino separa o que chega ao modelo como a mesma entrada.",
      },
      {
        id: "large",
        text: "Os valores crescem até abafar as palavras.",
        feedback: "Eles nunca passam de 0,75.",
      },
      {
        id: "waves",
        text: "Ela não tem senos, e a atenção precisa deles.",
        feedback: "A atenção não precisa de senos: uma tabela aleatória congelada funciona bem.",
      },
    ],
    link: { figure: "invent", settings: { formula: "(p % 4) / 4" } },
  },
  {
    id: "slow-hands-break",
    chapter: "stretch",
    kind: "single",
    stem: "Com uma entrada muito mais longa que as do treino, quais ponteiros do RoPE chegam a ângulos que o modelo nunca viu?",
    options: [
      {
        id: "slow",
        correct: true,
        text: "Os lentos.",
        feedback: "No treino, eles só percorreram uma fatia do círculo.",
      },
      {
        id: "fast",
        text: "Os rápidos.",
        feedback: "Esses deram a volta inteira no treino: para eles, nenhum ângulo é novo.",
      },
      {
        id: "none",
        text: "Nenhum, porque o RoPE só vê distâncias.",
        feedback: "É verdade, mas distâncias longas também são novidade.",
      },
    ],
    link: { figure: "stretch", settings: { run: "yes" } },
  },
  {
    id: "linear-squeezes",
    chapter: "stretch",
    kind: "single",
    stem: "O ajuste linear mantém todos os ponteiros em ângulos vistos no treino. Por que ele ainda pode falhar?",
    options: [
      {
        id: "squeezed",
        correct: true,
        text: "Os vizinhos ficam próximos demais.",
        feedback: "O ponteiro rápido também é freado, e um passo deixa de parecer um passo.",
      },
      {
        id: "dropped",
        text: "Ele descarta os tokens além do comprimento de treino.",
        feedback: "Todos os tokens ficam. Só os ângulos encolhem.",
      },
      { id: "weights", text: "Ele apaga o que o modelo aprendeu.", feedback: "Nenhum peso muda." },
    ],
    link: { figure: "stretch", settings: { run: "yes", scaling: "linear" } },
  },
  {
    id: "above-in-one-dimension",
    chapter: "grid",
    kind: "single",
    stem: "Um modelo com posições 1D aprendeu a olhar o recorte de cima numa grade 5 × 5. Para onde ele olha numa 7 × 7?",
    options: [
      {
        id: "five",
        correct: true,
        text: "Para cinco tokens atrás.",
        feedback: "Em 5 × 5, isso era “em cima”. Em 7 × 7, erra por duas colunas.",
      },
      {
        id: "above",
        text: "Ainda para o recorte de cima, como aprendeu.",
        feedback:
          "Ele não tem linhas nem colunas, só uma contagem, e “em cima” agora fica sete atrás.",
      },
      {
        id: "all",
        text: "Para todos os recortes por igual.",
        feedback: "Ele mantém o hábito que aprendeu, embora agora esteja errado.",
      },
    ],
    link: { figure: "grid", settings: { part: "similarity" } },
  },
  {
    id: "shift-a-model",
    chapter: "surgery",
    kind: "single",
    stem: "Somar 500 a todas as posições deixa o Pythia exatamente igual e acaba com o GPT-2. Por quê?",
    options: [
      {
        id: "distances",
        correct: true,
        text: "No RoPE, só as distâncias contam.",
        feedback:
          "Os dois tokens giram o mesmo tanto a mais. Já o GPT-2 soma outras linhas da tabela.",
      },
      {
        id: "rows",
        text: "A tabela do GPT-2 não tem linha para a posição 500.",
        feedback: "Ela tem 1.024 linhas. Só que não são as de um começo de texto.",
      },
      {
        id: "ignores",
        text: "O Pythia não usa as posições para nada.",
        feedback: "Embaralhe-as, e ele também sofre.",
      },
    ],
    link: { figure: "surgery", settings: { operation: "shift" } },
  },
] satisfies Question[];
