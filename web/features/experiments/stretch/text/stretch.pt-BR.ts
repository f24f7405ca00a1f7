import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Estique o contexto",
  title: "O RoPE em textos mais longos",
  asked: {
    ask: "Treinado com 16 tokens, como o RoPE se sai com 128?",
    brief: "O ALiBi corre ao lado. No chute, acerta-se 10%.",
    guesses: {
      a: "Continua acertando: o anterior é sempre o anterior",
      b: "Piora só em parte",
      c: "Fica no nível do chute",
    },
  },
  factor: "Comprimento (× o do treino)",
  scaling: "Conserto",
  scalings: {
    none: "RoPE sem ajuste",
    linear: "Interpolação de posições",
    ntk: "NTK-aware",
    yarn: "YaRN",
  },
  letters:
    "θ é quanto o par i gira de um token ao seguinte; b, a base; d, a largura de uma cabeça. A entrada tem s = {factor} vezes o tamanho das do treino. r vai de 0, nos pares rápidos, a 1, nos lentos. O ALiBi é outro modelo: desconta de cada pontuação m vezes a distância Δ.",
  tuned: "Treinar mais um pouco, neste comprimento",
  afterTuning: "Com mais treino",
  chart: "Acurácia conforme a entrada cresce",
  tokens: "{length} tokens",
  hands: "Quanto gira cada ponteiro do RoPE ao longo da entrada, do mais rápido ao mais lento",
  seen: "Ângulos vistos no treino",
  unseen: "Ângulos inéditos",
  verdicts: {
    a: "Surpresa: o RoPE continuou acertando.",
    b: "O RoPE piorou só em parte.",
    c: "Sem ajuste, o RoPE se perdeu.",
    numbers:
      "Com {longest} tokens, acertou {last}; com {best}, {repaired}. O ALiBi acertou {alibi}.",
  },
  captions: {
    score: "Com {length} tokens, ele acerta {accuracy}.",
    tunedScore:
      "Com {length} tokens, ele acerta {accuracy}; depois de mais {steps} passos, {tuned}.",
    lost: {
      none: "Nenhum ponteiro chega a um ângulo inédito.",
      one: "{count} ponteiro chega a ângulos que o treino nunca viu.",
      other: "{count} ponteiros chegam a ângulos que o treino nunca viu.",
    },
    squeezed:
      "O mais rápido agora anda {step}° por token, em vez de {before}°, e os vizinhos ficam mais parecidos.",
  },
};

export const questions: QuestionWords = {
  "slow-hands-break": {
    stem: "Com uma entrada muito mais longa que as do treino, quais ponteiros do RoPE chegam a ângulos que o modelo nunca viu?",
    options: {
      slow: {
        text: "Os lentos.",
        feedback: "No treino, eles só percorreram uma fatia do círculo.",
      },
      fast: {
        text: "Os rápidos.",
        feedback: "Esses deram a volta inteira no treino: para eles, nenhum ângulo é novo.",
      },
      none: {
        text: "Nenhum, porque o RoPE só vê distâncias.",
        feedback: "É verdade, mas distâncias longas também são novidade.",
      },
    },
  },
  "linear-squeezes": {
    stem: "A interpolação de posições, ou ajuste linear, mantém todos os ponteiros em ângulos vistos no treino. Por que ele ainda pode falhar?",
    options: {
      squeezed: {
        text: "Os vizinhos ficam próximos demais.",
        feedback: "O ponteiro rápido também é freado, e um passo deixa de parecer um passo.",
      },
      dropped: {
        text: "Ele descarta os tokens além do comprimento de treino.",
        feedback: "Todos os tokens ficam. Só os ângulos encolhem.",
      },
      weights: { text: "Ele apaga o que o modelo aprendeu.", feedback: "Nenhum peso muda." },
    },
  },
};
