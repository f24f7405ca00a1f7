import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "RoPE and ALiBi",
  title: "Move two tokens together",
  entry: "How position enters",
  schemes: { sinusoidal: "Table", rope: "RoPE", alibi: "ALiBi", t5: "T5" },
  position: "Move both",
  distance: "Distance",
  halves: "Pair the halves",
  values: "Turn values too",
  keyPosition: "Position of the key",
  queryPosition: "Position of the query",
  roles: { query: "query", key: "key", value: "value" },
  vectors: "Untrained vectors, as attention uses them",
  pair: "pair {pair}",
  dial: "Pair {pair}, columns {first} and {second}: {degrees} degrees between the query and the key",
  scores: "The attention score as both tokens move",
  score: "query · key",
  added: "Sinusoids added",
  maps: {
    alibi: {
      title: "What ALiBi adds to each score, in head {head} of {heads}",
      values: "Bias",
      mark: "score + ({value})",
    },
    t5: {
      title: "The bucket that T5 looks up for each score",
      values: "Bucket",
      mark: "+ bias of bucket {value}",
    },
  },
  captions: {
    sinusoidal:
      "A table is added once, before block 1. The score is {score} here, and swings from {least} to {most} as both tokens move.",
    rope: "RoPE turns q and k in every block. Move both tokens: the hands turn, but each angle holds, and so does the score, {score}.",
    halves:
      "Column 0 now pairs with 3, as in LLaMA. The angles still hold, but the score is {score}: the two pairings cannot be mixed.",
    values:
      "Move both: the score stays {score}, but the value changes. Its turn has nothing to cancel it, so the absolute position leaks out.",
    alibi:
      "ALiBi acts in every block. This head's slope is {slope}, so at distance {distance} it adds {value} to the score, wherever the two stand.",
    t5: "A key at distance {distance} before its query falls in bucket {value}, wherever the two stand. Every block adds that bucket's trained bias to the score.",
  },
};

export const questions: QuestionWords = {
  "rope-facts": {
    stem: "What is true of RoPE?",
    options: {
      queries: {
        text: "It turns queries and keys.",
        feedback: "Each by an angle that grows with its position.",
      },
      offset: {
        text: "Moving two tokens together leaves their score unchanged.",
        feedback: "Only the difference between the two angles counts.",
      },
      values: {
        text: "It also turns the values.",
        feedback: "Values are left alone: position affects only who looks at whom.",
      },
      once: {
        text: "It is applied once, at the input.",
        feedback: "It acts inside attention, in every layer.",
      },
    },
  },
  "who-uses": {
    stem: "Match each model to its position scheme.",
    pairs: [
      { prompt: "The 2017 Transformer", match: "Sinusoids" },
      { prompt: "BERT and GPT-2", match: "A learned table" },
      { prompt: "LLaMA", match: "RoPE" },
      { prompt: "BLOOM", match: "ALiBi" },
    ],
    feedback: "Sinusoids came first, but BERT and GPT-2 already learned their tables.",
  },
};
