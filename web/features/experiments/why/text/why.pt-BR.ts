import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Os porquês",
  title: "Laboratório: seis porquês",
  tabs: {
    join: "Por que somar?",
    base: "Por que 10000?",
    scale: "Por que √d?",
    cosine: "Por que cossenos?",
    mask: "E sem posição?",
    probe: "Ela sobrevive?",
  },
  entrants: {
    added: "Somado",
    concatenated: "Concatenado",
    base: "Base {base}",
    pairs: "Senos e cossenos",
    sines: "Só senos",
    unmasked: "Sem máscara, 2 camadas",
    oneLayer: "Máscara, 1 camada",
    twoLayers: "Máscara, 2 camadas",
    nope: "NoPE, sem máscara",
    maskedNope: "NoPE, máscara",
    maskedSinusoids: "Senoides, máscara",
    maskedRope: "RoPE, máscara",
  },
  questions: {
    join: {
      ask: "Por que somar, e não concatenar?",
      brief: "Concatenar é pôr a posição ao lado da palavra, na mesma largura.",
      guesses: { a: "Somar é melhor", b: "Concatenar é melhor", c: "Quase não faz diferença" },
      verdicts: {
        a: "Desta vez, somar foi melhor.",
        b: "Desta vez, concatenar foi melhor.",
        c: "Aqui, quase não faz diferença.",
      },
    },
    base: {
      ask: "Por que 10000?",
      brief: "Cinco modelos, com bases de 1 a 100 milhões.",
      guesses: {
        a: "Só funcionam bases perto de 10000",
        b: "Qualquer base grande serve; pequena, não",
        c: "Quase toda base serve",
      },
      verdicts: {
        a: "Desta vez, a maior base falhou.",
        b: "Desta vez, uma base pequena falhou.",
        c: "Aqui, quase não faz diferença: de 2 para cima, toda base serve.",
      },
    },
    scale: {
      ask: "Por que multiplicar os embeddings por √d?",
      brief: "O artigo de 2017 faz isso. Aqui, eles já começam do tamanho das senoides.",
      guesses: {
        a: "× √d é pior que × 1",
        b: "× √d é melhor que × 1",
        c: "Quase não faz diferença",
      },
      verdicts: {
        a: "Aqui, × √d atrapalha: as palavras abafam as posições.",
        b: "Desta vez, × √d ajudou.",
        c: "Desta vez, × √d quase não fez diferença.",
      },
    },
    cosine: {
      ask: "Por que seno e cosseno, e não só senos?",
      brief: "Um modelo tem os 16 pares de sempre; o outro, 32 senos.",
      guesses: {
        a: "Os pares se saem melhor",
        b: "Só senos se sai melhor",
        c: "Quase não faz diferença",
      },
      verdicts: {
        a: "Desta vez, os pares se saíram melhor.",
        b: "Desta vez, usar só senos foi melhor.",
        c: "Aqui, quase não faz diferença.",
      },
    },
    mask: {
      ask: "Um modelo causal consegue se virar sem posições?",
      brief: "Nenhum tem posições (NoPE). Em dois, uma máscara esconde os tokens seguintes.",
      guesses: { a: "Não, nenhum consegue", b: "Sim, graças à máscara", c: "Sim, até sem máscara" },
      verdicts: {
        a: "Desta vez, nenhum descobriu a ordem.",
        b: "Em boa parte, sim: a máscara deixa vazar a posição.",
        c: "Surpresa: até o modelo sem máscara foi bem.",
      },
    },
    probe: {
      ask: "A posição sobrevive às camadas?",
      brief:
        "Quatro modelos treinam. Depois, uma sonda linear tenta adivinhar a posição de cada token pelo vetor dele.",
      guesses: {
        a: "Sim, em todo modelo que aprende",
        b: "Não, as camadas a apagam",
        c: "Com senoides, sim; com RoPE, não",
      },
      verdicts: {
        a: "Desta vez, deu para ler a posição com senoides e com RoPE.",
        b: "Desta vez, a posição sumiu até com senoides.",
        c: "Com senoides, sim. O RoPE aprende a tarefa quase sem saber onde cada token está.",
      },
    },
  },
  probe: {
    title: "Por quanto a sonda erra",
    depth: "Blocos percorridos (0: os embeddings)",
    error: "Erro, em posições",
    last: "Erro no fim",
    leak: "No NoPE, a máscara faz a posição aparecer, como em Haviv et al.",
    blind: "Um chute às cegas erra por {error}.",
  },
  unclear: "Este treino não deu resposta clara. Tente com mais sementes.",
  solved: "Chegou a 95%: {list}.",
  atStep: "{name} (passo {steps})",
  scored: "Acurácia final: {list}.",
};

export const questions: QuestionWords = {
  "mask-leaks": {
    stem: "Como um modelo com máscara causal e sem posições pode saber onde um token está?",
    options: {
      count: {
        text: "Cada token enxerga um número diferente de tokens.",
        feedback: "A máscara deixa o décimo token ver dez, e essa contagem é a posição dele.",
      },
      sequential: {
        text: "Ele lê os tokens um depois do outro, como uma RNN faz.",
        feedback: "Ele lê todos de uma vez. A máscara só esconde uns dos outros.",
      },
      embedding: {
        text: "Os embeddings aprendem o lugar típico de cada palavra.",
        feedback: "Cada palavra tem um só embedding, esteja onde estiver.",
      },
    },
  },
  "base-is-not-magic": {
    stem: "Por que as senoides de base 1 falham?",
    options: {
      alike: {
        text: "Todos os ponteiros giram igual.",
        feedback: "Dezesseis cópias de um relógio não dizem mais do que um.",
      },
      still: {
        text: "Nenhum ponteiro sai do lugar.",
        feedback: "Cada um gira um radiano por posição: 1 elevado a qualquer coisa dá 1.",
      },
      magic: {
        text: "A fórmula só funciona com 10000.",
        feedback: "No laboratório, funcionam todas as bases de 2 a 100 milhões.",
      },
    },
  },
};
