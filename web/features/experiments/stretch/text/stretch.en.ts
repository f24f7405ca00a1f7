export default {
  shortName: "Stretch the context",
  title: "RoPE, past its training length",
  asked: {
    ask: "Trained on 16 tokens, how does RoPE do on 128?",
    brief:
      "A model with RoPE and a causal mask learns to output the previous digit. It is then scored on the second half of longer sequences. Guessing scores 10%.",
    guesses: {
      a: "It holds: one back is still one back",
      b: "It slips, but not all the way",
      c: "It is no better than guessing",
    },
  },
  factor: "Times the training length",
  scaling: "Repair",
  scalings: { none: "No scaling", linear: "Linear", ntk: "NTK", yarn: "YaRN" },
  tuned: "Train a little more, at this length",
  afterTuning: "After more training",
  chart: "Accuracy as the input grows",
  tokens: "{length} tokens",
  hands: "How far each of RoPE's hands turns over the whole input, from the fastest to the slowest",
  seen: "Angles seen in training",
  unseen: "New angles",
  verdicts: {
    a: "Surprisingly, it held.",
    b: "It slipped, but not all the way.",
    c: "It was lost.",
    numbers: "It scored {twice} on {double} tokens, and {last} on {longest}.",
  },
  captions: {
    score: "On {length} tokens it scores {accuracy}.",
    tunedScore: "On {length} tokens it scores {accuracy}, and {tuned} after {steps} more steps.",
    lost: {
      none: "No hand reaches a new angle.",
      one: "{count} hand reaches angles that training never saw.",
      other: "{count} hands reach angles that training never saw.",
    },
    squeezed:
      "The fastest now moves {step}° a token, not {before}°, so neighbours look more alike.",
  },
};
