import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Stretch the context",
  title: "RoPE, past its training length",
  asked: {
    ask: "Trained on 16 tokens, how does RoPE do on 128?",
    brief: "ALiBi runs beside it. Guessing scores 10%.",
    guesses: {
      a: "It holds: one back is still one back",
      b: "It slips, but not all the way",
      c: "It is no better than guessing",
    },
  },
  factor: "Times the training length",
  scaling: "Repair",
  scalings: {
    none: "RoPE, unchanged",
    linear: "Position interpolation",
    ntk: "NTK-aware",
    yarn: "YaRN",
  },
  letters:
    "θ is how far pair i turns from one token to the next, b the base and d a head's width. The input is s = {factor} times as long as in training. r goes from 0 in fast pairs to 1 in slow ones. ALiBi is another model: it takes m times the distance Δ off each score.",
  tuned: "Train a little more, at this length",
  afterTuning: "After more training",
  chart: "Accuracy as the input grows",
  tokens: "{length} tokens",
  hands: "How far each of RoPE's hands turns over the whole input, from the fastest to the slowest",
  seen: "Angles seen in training",
  unseen: "New angles",
  verdicts: {
    a: "Surprisingly, RoPE held unchanged.",
    b: "RoPE slipped, but not all the way.",
    c: "Unchanged, RoPE was lost.",
    numbers:
      "On {longest} tokens it scored {last}, and {repaired} with {best}. ALiBi scored {alibi}.",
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

export const questions: QuestionWords = {
  "slow-hands-break": {
    stem: "On input far longer than in training, which of RoPE's hands reach angles that the model never saw?",
    options: {
      slow: {
        text: "The slow ones.",
        feedback: "In training they covered only a sliver of the circle.",
      },
      fast: {
        text: "The fast ones.",
        feedback: "Those went all the way round in training, so no angle is new to them.",
      },
      none: {
        text: "None, since RoPE sees only distances.",
        feedback: "It does, but long distances are new too.",
      },
    },
  },
  "linear-squeezes": {
    stem: "Position interpolation, or linear scaling, keeps every hand within angles that it saw in training. Why can it still fail?",
    options: {
      squeezed: {
        text: "Neighbours end up too close together.",
        feedback: "The fast hand is slowed too, so one step no longer looks like one step.",
      },
      dropped: {
        text: "It drops the tokens past the training length.",
        feedback: "Every token stays. Only the angles shrink.",
      },
      weights: { text: "It erases what the model has learned.", feedback: "No weight changes." },
    },
  },
};
