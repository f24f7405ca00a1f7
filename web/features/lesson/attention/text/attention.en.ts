export default {
  shortName: "Attention",
  title: "Attention, for one token",
  word: "The token that looks",
  positions: "With positions",
  head: "Head (0 picks the clearest)",
  columns: ["Token", "Score", "Weight", "Weight × its vector"],
  average: "Their sum: the weighted average",
  earlier: "Before the shuffle",
  next: ["Turn them into weights", "Take the average"],
  shuffle: "Shuffle the words",
  source:
    "Pick any token to look from it. The model runs {heads} attentions side by side, called heads; this is head {head}.",
  captions: {
    scores:
      "“{word}” compares its vector with each token's, and gives each a score. The best match is “{best}”, at {score}.",
    weights:
      "A function called softmax turns the scores into weights that add up to 100%. The best score takes the most: “{best}” gets {weight}.",
    average:
      "Each token offers a vector, which counts by its weight. Their sum is all that “{word}” learns here. What will a shuffle do to it?",
    same: "The rows moved, but each kept its score and its weight. The average is exactly the same: it holds no trace of the order.",
    different:
      "With positions, a word that moves gets a new vector, and a new score. The average moved by {gap}: now it depends on the order.",
  },
};
