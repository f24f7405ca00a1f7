export default {
  shortName: "Estique o contexto",
  title: "O RoPE, além do comprimento de treino",
  asked: {
    ask: "Treinado com 16 tokens, como o RoPE se sai com 128?",
    brief:
      "Um modelo com RoPE e máscara causal aprende a responder o dígito anterior. Depois, é avaliado na segunda metade de sequências mais longas. No chute, acerta-se 10%.",
    guesses: {
      a: "Continua acertando: o anterior é sempre o anterior",
      b: "Piora só em parte",
      c: "Fica no nível do chute",
    },
  },
  factor: "Comprimento (× o do treino)",
  scaling: "Conserto",
  scalings: { none: "Sem ajuste", linear: "Linear", ntk: "NTK", yarn: "YaRN" },
  tuned: "Treinar mais um pouco, neste comprimento",
  afterTuning: "Com mais treino",
  chart: "Acurácia conforme a entrada cresce",
  tokens: "{length} tokens",
  hands: "Quanto gira cada ponteiro do RoPE ao longo da entrada, do mais rápido ao mais lento",
  seen: "Ângulos vistos no treino",
  unseen: "Ângulos inéditos",
  verdicts: {
    a: "Surpresa: ele continuou acertando.",
    b: "Ele piorou só em parte.",
    c: "Ele se perdeu.",
    numbers: "Acertou {twice} com {double} tokens e {last} com {longest}.",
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
