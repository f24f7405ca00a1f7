import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "RoPE and ALiBi",
  title: "Move two tokens together",
  position: "Move both",
  distance: "Distance between them",
  keyPosition: "Position of the key",
  queryPosition: "Position of the query",
  key: "Key “{word}” at {position}",
  query: "Query “{word}” at {position}",
  pair: "pair {pair}",
  scores: "The attention score as both tokens move",
  score: "query · key",
  added: "Sinusoids added",
  turning: "RoPE turns each pair of both vectors",
  turningNote:
    "Both hands turn by the same amount, so the angle between them holds. The vectors are untrained.",
  maps: {
    alibi: { title: "What ALiBi adds to each score, in head {head} of {heads}", values: "Bias" },
    t5: { title: "The bucket that T5 looks up for each score", values: "Bucket" },
  },
  captions: {
    rope: "At distance {distance}, RoPE's score is {rope}, wherever the two stand. With sinusoids added it is {added} at position {position}, and swings from {least} to {most}.",
    alibi:
      "This head's slope is {slope}, so at distance {distance} it adds {value} to the score, wherever the two stand. Nothing is trained.",
    t5: "A key at distance {distance} before its query falls in bucket {value}, wherever the two stand. Each bucket has one trained bias for each head; far offsets share buckets.",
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
  "rope-cache": {
    stem: "A model with RoPE has 10 tokens in its key-value cache, and reads one more. At what position is the new token turned?",
    options: {
      ten: {
        text: "At 10.",
        feedback: "The cached keys were turned at 0 to 9, and stay as they are.",
      },
      zero: {
        text: "At 0, since it is the only token in this call.",
        feedback: "That is the classic bug: it would seem to stand where the first token does.",
      },
      none: {
        text: "It is not turned, as the cache already was.",
        feedback: "Its query and key are new, and need their own turn.",
      },
    },
  },
};
