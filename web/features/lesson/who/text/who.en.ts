import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Who did it?",
  title: "Two models, just trained",
  settings: {
    pattern: "Kind of sentence",
    doer: "Who acts",
    other: "The other noun",
    verb: "Verb",
  },
  whoDid: "Who {verb}?",
  didTheyWin: "Did the team win?",
  unfamiliar: "This order is new to the models: training had nothing like it.",
  names: { none: "No positions", sinusoidal: "With positions" },
  verdicts: { right: "right", wrong: "wrong", lucky: "right by luck", guess: "no clear answer" },
  guessing: "guessing",
  aGuess: "a guess",
  byLuck: "by luck",
  accuracy: "{share} right in its test",
  replace: "Other words",
  buttons: {
    swap: "Swap the nouns",
    move: "Move the “not”",
    passive: "Passive",
    active: "Active",
    won: "Try “not”",
    who: "Back to “who?”",
  },
  captions: {
    training: "Both models are learning now, on your device…",
    first: "With positions, the answer is “{word}”, {share} sure.",
    trySwapping: "Now swap the nouns, and watch both.",
    tryMoving: "Now move the “not”, and watch both.",
    unmoved: "With no positions, the answer is exactly as before.",
    lucky: "With no positions, the answer is exactly as before: right by luck.",
    changed: "With positions, it went from “{earlier}” to “{word}”.",
    torn: "With positions, it can now only guess.",
    kept: "With positions, it is still “{word}”, {share} sure.",
  },
  how: "How they were trained",
  method:
    "Each took {steps} steps on sentences from a small grammar, from the same start and with the same examples. The small curves show their scores in a test, on pairs of nouns that training never saw. Every sentence has a twin with the same words and the other answer, so the words alone can score 50% at best.",
};

export const questions: QuestionWords = {
  "twin-sentences": {
    stem: "A model with no positions is asked who bit, in “the dog bit the man” and in “the man bit the dog”. At best, how many does it get right?",
    options: {
      half: { text: "One.", feedback: "It gives both the same answer, which fits only one." },
      all: {
        text: "Both, with enough training.",
        feedback: "Training cannot help: the two sentences reach it as the same input.",
      },
      none: { text: "Neither.", feedback: "It can always say “dog”, and be right once." },
    },
  },
};
