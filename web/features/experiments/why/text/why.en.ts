import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Why-questions",
  title: "The lab: six why-questions",
  tabs: {
    join: "Why add?",
    base: "Why 10000?",
    scale: "Why √d?",
    cosine: "Why cosines?",
    mask: "No positions?",
    probe: "Does it survive?",
  },
  entrants: {
    added: "Added",
    concatenated: "Concatenated",
    base: "Base {base}",
    pairs: "Sines and cosines",
    sines: "Sines alone",
    unmasked: "No mask, 2 layers",
    oneLayer: "Mask, 1 layer",
    twoLayers: "Mask, 2 layers",
    nope: "NoPE, no mask",
    maskedNope: "NoPE, mask",
    maskedSinusoids: "Sinusoids, mask",
    maskedRope: "RoPE, mask",
  },
  questions: {
    join: {
      ask: "Why add the position, and not put it beside the word?",
      brief: "One model adds the two. The other gives each half of the width.",
      guesses: { a: "Adding does better", b: "Concatenating does better", c: "It hardly matters" },
      verdicts: {
        a: "This time, adding did better.",
        b: "This time, concatenating did better.",
        c: "It hardly matters here.",
      },
    },
    base: {
      ask: "Why 10000?",
      brief: "Five models, with bases from 1 to 100 million.",
      guesses: {
        a: "Only bases near 10000 work",
        b: "Any large base works, but no small one",
        c: "Nearly any base works",
      },
      verdicts: {
        a: "This time, the largest base failed.",
        b: "This time, a small base failed.",
        c: "It hardly matters here: every base from 2 up works.",
      },
    },
    scale: {
      ask: "Why multiply the embeddings by √d?",
      brief: "The 2017 paper does. Here they start as large as the sinusoids.",
      guesses: {
        a: "× √d does worse than × 1",
        b: "× √d does better than × 1",
        c: "It hardly matters",
      },
      verdicts: {
        a: "Here × √d hurts: the words drown the positions.",
        b: "This time, × √d helped.",
        c: "This time, × √d hardly mattered.",
      },
    },
    cosine: {
      ask: "Why sine and cosine, and not just sines?",
      brief: "One model has the usual 16 pairs, and the other 32 sines.",
      guesses: { a: "The pairs do better", b: "Sines alone do better", c: "It hardly matters" },
      verdicts: {
        a: "This time, the pairs did better.",
        b: "This time, sines alone did better.",
        c: "It hardly matters here.",
      },
    },
    mask: {
      ask: "Can a causal model do without positions?",
      brief: "None has positions (NoPE). In two, a mask hides later tokens.",
      guesses: {
        a: "No: none of them can",
        b: "Yes, thanks to the mask",
        c: "Yes, even with no mask",
      },
      verdicts: {
        a: "This time, none of them found the order.",
        b: "Largely, yes: the mask leaks position.",
        c: "Surprisingly, even the model with no mask did well.",
      },
    },
    probe: {
      ask: "Does position survive the layers?",
      brief:
        "Four models train. Then a linear probe guesses each token's position from its vector.",
      guesses: {
        a: "Yes, in every model that learns",
        b: "No, the layers wipe it out",
        c: "With sinusoids, but not with RoPE",
      },
      verdicts: {
        a: "This time, it can be read both with sinusoids and with RoPE.",
        b: "This time, even the sinusoids' position faded.",
        c: "With sinusoids it does. RoPE learns the task while hardly knowing where a token stands.",
      },
    },
  },
  probe: {
    title: "How far the probe's guess is off",
    depth: "Blocks passed (0: the embeddings)",
    error: "Error, in positions",
    last: "Final error",
    leak: "In NoPE, the mask makes position appear, as Haviv et al. found.",
    blind: "A blind guess is off by {error}.",
  },
  unclear: "This run gives no clear answer. Try more seeds.",
  solved: "Reached 95%: {list}.",
  atStep: "{name} (step {steps})",
  scored: "Final accuracy: {list}.",
};

export const questions: QuestionWords = {
  "mask-leaks": {
    stem: "How can a model with a causal mask, and no positions, know where a token stands?",
    options: {
      count: {
        text: "Each token sees a different number of tokens.",
        feedback: "The mask lets the tenth token see ten, and that count is its position.",
      },
      sequential: {
        text: "It reads the tokens one after another, as an RNN does.",
        feedback: "It reads them all at once. The mask only hides some from others.",
      },
      embedding: {
        text: "The embeddings learn each word's usual place.",
        feedback: "A word has one embedding, wherever it stands.",
      },
    },
  },
  "base-is-not-magic": {
    stem: "Why do sinusoids with base 1 fail?",
    options: {
      alike: {
        text: "All the hands turn at one speed.",
        feedback: "Sixteen copies of one clock say no more than one does.",
      },
      still: {
        text: "None of the hands moves at all.",
        feedback: "Each turns one radian a position: 1 to any power is 1.",
      },
      magic: {
        text: "The formula works only with 10000.",
        feedback: "In the lab, bases from 2 to 100 million all work.",
      },
    },
  },
};
