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
