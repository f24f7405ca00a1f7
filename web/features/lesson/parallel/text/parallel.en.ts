import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "RNN or Transformer",
  title: "Reading in order, or all at once",
  tokens: "Tokens in the text (N)",
  recurrent: "RNN or LSTM",
  transformer: "Transformer (one layer)",
  roles: { current: "being processed", context: "available as context", unread: "not read yet" },
  recurrentFirst: "Step 1 of {total}: it reads “{word}”, with nothing in its memory.",
  recurrentLater:
    "Step {step} of {total}: it reads “{word}”, with a memory of the words before. It had to wait for them.",
  transformerFirst:
    "Step 1 of 1: all {total} words are processed together, each with all the others as context.",
  transformerAlone: "Step 1 of 1: with a single word, the two models do the same. Type a few more.",
  transformerLater: "It finished at step 1, and never knew which word came first.",
  price: "The price, on a long text",
  steps: "Steps in a row",
  work: "Updates, or pairs compared",
  caption:
    "For {tokens} tokens, an RNN takes {steps} steps, each waiting for the last. A Transformer layer takes one, but compares {pairs} pairs: {memory} of scores for each head, if stored whole.",
};

export const questions: QuestionWords = {
  "pairs-count": {
    stem: "How many pairs of tokens does attention compare in a text of 200 tokens? Count each token with itself, and both directions.",
    slips: {
      steps: "That is the number of steps that an RNN takes.",
      doubled: "That is 2N. Attention pays N times N.",
    },
    feedback: "Each of the 200 tokens looks at all 200: N².",
  },
  "rnn-or-transformer": {
    stem: "What is true of a Transformer layer, compared with an RNN?",
    options: {
      parallel: {
        text: "It can process all tokens at the same time.",
        feedback: "No token waits for another.",
      },
      square: {
        text: "Its comparisons grow with the square of the length.",
        feedback: "Twice the text takes four times the comparisons.",
      },
      free: { text: "It gets word order for free.", feedback: "That is the RNN's advantage." },
      less: {
        text: "It does less work in total on a very long text.",
        feedback: "It does more, but the work can be done in parallel.",
      },
    },
  },
};
