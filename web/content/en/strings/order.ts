export default {
  title: "The same words in two orders, through one attention block",
  preset: "Example",
  presets: {
    scrambled: "A scrambled sentence",
    negation: "Where the “not” goes",
    repeated: "A repeated word",
    own: "My own sentence",
  },
  pairs: {
    scrambled: ["I ate before going to bed", "bed before to I going ate"],
    negation: ["I did not study and I did pass", "I did study and I did not pass"],
    repeated: ["The dog bit the man", "The man bit the dog"],
  },
  example: "Only she said that he lied",
  seed: "Shuffle seed",
  shuffle: "Shuffle",
  diagram: "Each word's output from the block in both orders, with lines joining the same word.",
  original: "Original",
  reordered: "Reordered",
  change: "Change",
  mean: "Average",
  moved: "“{word}”, from position {from} to {to}: its output changed by {difference}.",
  key: "Each strip is a word's output from an untrained block. Change is the distance between that word's two outputs.",
  firstRows: "The first {count} words are drawn; all of them are counted.",
  tooShort: "Type at least two words, so that there is an order to change.",
  captions: {
    same: "No word's output changed, and the two averages differ by {pooled}: zero, up to rounding. The block sees a bag of words.",
    different:
      "{changed} of the {total} outputs changed, and the two averages differ by {pooled}. Now the block can tell the sentences apart.",
    copiesSame: "Even the two copies of “{word}” get the same output.",
    copiesDifferent: "The two copies of “{word}” get different outputs.",
  },
};
