import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Attempts",
  title: "Each attempt, and its flaw",
  words: "Words in the sentence (N)",
  criterion: "Wish",
  embeddingSize: "An embedding's numbers",
  scorecard: "All four, on five tests",
  count: {
    description:
      "The vectors of two words as bars: first alone, and then with the position added to the first number, which dwarfs the others as it grows.",
    alone: "The words alone (untrained vectors)",
    added: "With position {position} added",
    similarity: "similarity",
    drowned:
      "At position {position}, “{first}” and “{second}” look almost the same: their similarity is {after}, where 1 is the most. The count has drowned the meaning.",
    afloat:
      "At position {position}, the similarity of “{first}” and “{second}” goes from {before} to {after}. Move them further into the text, and it nears 1.",
  },
  fraction: {
    description:
      "Two rulers from 0 to 1, for a short text and a long one. In the long one, the same words are squeezed towards 0.",
    length: "Text of {length} words",
    caption:
      "“{word}” is at position {position} in both texts. It gets {here} in the short one, but {there} in the one of {length} words. The number no longer says where the word is.",
  },
  bits: {
    description: "Each position in binary: a row for each bit, and a column for each position.",
    bit: "bit {bit}",
    neighbour: "next door:",
    far: "further off:",
    flips: { none: "no bit differs", one: "{count} bit differs", other: "{count} bits differ" },
    differ: { none: "no bit at all", one: "just one bit", other: "{count} bits" },
    jumps:
      "{before} and {position} are neighbours, yet differ in {near}. Position {far}, {gap} places away, differs from {position} in {distant}: it looks closer than the neighbour.",
    steps:
      "{before} and {position} differ in {near}, as neighbours should. Now try an even position.",
  },
  hint: "Every mark is computed from the vectors. Pick one to see its measurement.",
  verdicts: { holds: "holds", fails: "fails" },
  wishes: {
    bounded: {
      name: "Bounded",
      measure: "The largest number in each position's vector",
      axis: "Size",
      holds: "{name}: no number is larger than {most}, however long the sentence.",
      fails:
        "{name}: with {words} words the values reach {most}, while an embedding's numbers stay near ±1. The position drowns the meaning.",
    },
    unique: {
      name: "Unique",
      measure: "The distance to the most similar other position",
      axis: "Distance",
      holds: "{name}: no two positions share a vector. The closest two are {least} apart.",
      fails:
        "{name}: some positions share one vector. There are too few dimensions for {words} words.",
    },
    stable: {
      name: "Same at any length",
      measure: "How far each vector moves when N goes from {words} to {twice}",
      axis: "Distance",
      holds: "{name}: a position gets the same vector whatever the sentence's length.",
      fails:
        "{name}: position {last} is {here} in a sentence of {words} words, but {there} in one of {twice}. The same place gets different values.",
    },
    even: {
      name: "Even steps",
      measure: "The length of the step from each position to the next",
      axis: "Step length",
      holds: "{name}: every step has the same length, {most}.",
      fails:
        "{name}: steps range from {least} to {most} in length, so “the next word” looks different from place to place.",
    },
    relative: {
      name: "Similarity by offset alone",
      measure: "PE(p) · PE(p + {offset}) at each position p",
      axis: "Dot product",
      holds:
        "{name}: positions {offset} apart always have the dot product {most}, and every other offset is as steady.",
      fails:
        "{name}: for positions {offset} apart, the dot product ranges from {least} to {most}, depending on where they are.",
    },
  },
};

export const questions: QuestionWords = {
  flaws: {
    stem: "Match each attempt to its main flaw.",
    pairs: [
      { prompt: "Index: 0, 1, 2…", match: "It drowns the meaning" },
      { prompt: "Fraction: p ÷ (N − 1)", match: "It changes with N" },
      { prompt: "Binary digits", match: "Its steps are uneven" },
    ],
    feedback:
      "The index is unbounded, the fraction depends on the sentence's length, and binary may flip one bit or many in a single step.",
  },
  "fraction-value": {
    stem: "With the fraction scheme, what value does position 3 get in a sentence of 13 words?",
    slips: { length: "You divided by N. The last position is N − 1." },
    feedback: "3 ÷ 12 = 0.25. In a sentence of 4 words, the same position would get 1.",
  },
};
