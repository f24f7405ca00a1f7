import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Waves",
  title: "A sentence on one wave at a time",
  example: "The king and the queen walk along the road",
  pair: "Pair (0 is fastest)",
  word: "Position compared",
  near: "With position",
  far: "And with position",
  tooShort: "Type at least three words, under More options.",
  wave: "The sine of pair {pair}, which repeats every {wavelength} positions",
  comparison: "How far is each word from “{word}”?",
  columns: ["Word", "Height", "Gap on this wave", "Gap in the whole vector"],
  clocks: "Each pair as a clock hand",
  clocksDescription:
    "One clock for each pair, with a hand for each of the three words. The hands are far apart on the first clocks, and together on the last.",
  slower: {
    one: "On one slower clock, the hands almost overlap.",
    other: "On {count} slower clocks, the hands almost overlap.",
  },
  captions: {
    coincide: "Two of the marks are on one word. Pick three different positions.",
    waveRight: "On this wave, “{word}” is nearer “{near}” than “{far}”, as in the sentence.",
    waveLevel: "On this wave, the gaps are too alike to tell the words apart.",
    waveWrong: "This wave misleads: “{word}” looks nearer “{far}” than “{near}”.",
    wholeRight: "The whole vectors, with all {dimensions} dimensions, get it right.",
    wholeWrong: "With {dimensions} dimensions, even the whole vectors get it wrong here.",
    equal:
      "The two words are equally far from the first. Pick other positions to see whether a wave can tell.",
  },
};

export const questions: QuestionWords = {
  "equal-heights": {
    stem: "If two words have almost the same height on one wave, they are close together in the sentence.",
    feedback:
      "A wave repeats. On the fastest one, positions 1 and 8 have heights 0.84 and 0.99. Only the whole vector tells.",
  },
  "slow-waves": {
    stem: "What are the slow waves for?",
    options: {
      far: {
        text: "Telling distant positions apart.",
        feedback:
          "They have not come round again when the fast ones have, like a clock's hour hand.",
      },
      near: {
        text: "Telling neighbouring positions apart.",
        feedback: "Neighbours are almost equal on a slow wave. The fast waves separate them.",
      },
      late: {
        text: "Encoding the last words, while fast ones encode the first.",
        feedback: "Every position gets a value from every wave.",
      },
      meaning: {
        text: "Carrying the word's meaning.",
        feedback: "No wave knows which word is there.",
      },
    },
  },
};
