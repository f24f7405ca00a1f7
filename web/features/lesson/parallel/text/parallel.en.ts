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
  transformerLater: "It finished at step 1, and never knew which word came first.",
  price: "The price, on a long text",
  steps: "Steps in a row",
  work: "Updates, or pairs compared",
  caption:
    "For {tokens} tokens, an RNN takes {steps} steps, each waiting for the last. A Transformer layer takes one, but compares {pairs} pairs: {memory} of scores for each head, if stored whole.",
};
