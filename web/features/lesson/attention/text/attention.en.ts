export default {
  shortName: "Attention",
  title: "Attention fetches words",
  word: "The token that looks",
  positions: "With positions",
  head: "Head (0 picks the clearest)",
  block: "Attention",
  next: ["Show the weights", "Show the mix"],
  mix: "The mix that “{word}” fetches:",
  leftOut: "This is one part of the model's attention. The rest works the same way.",
  captions: {
    arcs: "“{word}” looks at every word. The thicker the arc, the more it fetches from that word. Now drag “{noun}” somewhere else.",
    weights:
      "Each arc has a weight, and the weights add up to 100%. “{word}” gives the most to “{most}”: {weight}.",
    mix: "“{word}” mixes the words by their weights. That mix is all that it learns here. Will another order change it?",
    same: "The order changed, but every word kept its arc. So “{word}” fetches the same mix, and the answer cannot change.",
    different:
      "With positions, the arcs depend on the order: the weight of “{most}” was {before}, and is now {weight}.",
  },
};
