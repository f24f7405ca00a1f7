import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Word order",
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
    same: "No word's output changed, and the two averages differ by {pooled}, which is only the computer's rounding. The block sees a bag of words.",
    different:
      "Outputs that changed: {changed} of {total}. The two averages differ by {pooled}. Now the block can tell the sentences apart.",
    identical: "Only copies of one word changed places, so this is the very same sentence.",
    copiesSame: "Even the two copies of “{word}” get the same output.",
    copiesDifferent: "The two copies of “{word}” get different outputs.",
  },
};

export const questions: QuestionWords = {
  "why-positions": {
    stem: "Why must a Transformer be told the position of each token?",
    options: {
      parallel: {
        text: "It takes in all tokens at once, so a shuffled sentence would look the same.",
        feedback:
          "Attention compares every token with every other, and nothing in that comparison depends on where they stand.",
      },
      forgets: {
        text: "It reads one word at a time, and forgets the first ones in a long sentence.",
        feedback:
          "That describes an RNN, which gets order for free from reading in sequence. A Transformer does not read in sequence.",
      },
      meaning: {
        text: "Without a position, an embedding could not say what its word means.",
        feedback:
          "The embedding holds the meaning by itself. What it lacks is where the word stands.",
      },
      speed: {
        text: "Positions tell attention which distant words to skip, which makes it faster.",
        feedback: "Nothing is skipped: attention compares all pairs, with or without positions.",
      },
    },
    model:
      "A Transformer processes all tokens in parallel, unlike an RNN, which reads them one after another. Attention alone treats them as a bag, so a shuffled sentence would give each word the same output. Positions must be put into the input for order to count.",
    keyPoints: [
      "It processes all tokens at once, in parallel.",
      "An RNN gets order from reading word by word; a Transformer does not.",
      "Without positions, a shuffled sentence looks the same.",
    ],
  },
  "shuffle-output": {
    stem: "With no positions and no mask, you shuffle a sentence. What happens to the block's outputs?",
    options: {
      permuted: {
        text: "Each word keeps its output, in its new place.",
        feedback: "The outputs are shuffled along with the words, and none of them changes.",
      },
      neighbours: {
        text: "They change a little, since each word has new neighbours.",
        feedback: "Attention has no notion of a neighbour: it sees all the other words alike.",
      },
      training: {
        text: "They stay the same only until the block is trained.",
        feedback: "No training can help: the order never reaches the block.",
      },
      equal: {
        text: "All the words get one and the same output.",
        feedback: "Different words still get different outputs. Only order is lost.",
      },
    },
  },
  "causal-leak": {
    stem: "A Transformer with a causal mask can pick up some word order even with no position vectors.",
    feedback:
      "Under the mask each word sees only the words before it, and how many there are tells it roughly where it stands.",
  },
  "average-order": {
    stem: "With no positions, why does a shuffle leave attention's mix as it was?",
    options: {
      travels: {
        text: "Each word keeps its weight, and a sum is the same in any order.",
        feedback: "A score depends on two words, and not on where they stand.",
      },
      equal: {
        text: "All the words get the same weight.",
        feedback: "The weights differ. They just travel with their words.",
      },
      sorted: {
        text: "The model puts the words back in order first.",
        feedback: "It has no way to know what the order was.",
      },
    },
  },
};
