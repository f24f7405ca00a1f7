export default {
  words: "The words that the model reads",
  keys: "The arrow keys move a word. Enter shows its arcs and their weights.",
  block: "Block {block}",
  answer: "answer",
  wrongAnswer: "wrong answer",
  weights: "{title}: “{word}” shares out its attention like this: {shares}.",
  nothingEnters: "no position enters here",
  positionOf: "Position of “{word}”",
  dragPosition: "Positions: drag one",
  untrained: "never trained",
};
