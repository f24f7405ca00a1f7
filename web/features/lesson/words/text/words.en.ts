import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Embeddings",
  title: "Words as points in space",
  part: "Show",
  parts: { space: "A 3-D example", train: "Train real embeddings" },
  trio: ["king", "queen", "road"],
  turn: "Turn the view (degrees)",
  space:
    "Three words as points in 3-D. An arrow takes each from its embedding to its sum with the position vector.",
  axis: "dim. {column}",
  path: "Path of “{word}” over positions 0 to {last}",
  word: "Word",
  numbers: "Their numbers",
  illustrative:
    "These embeddings are illustrative. Real ones have hundreds of dimensions. Drag to turn the view.",
  spaceCaption:
    "At position {position}, all three move by the same vector, {vector}. So “{first}” stays {near} from “{second}” and {far} from “{third}”: the position changed, and the meanings kept their distances.",
  corpus: "Text to learn from",
  corpora: { builtin: "A small made-up text", own: "My own text" },
  ownText: "Paste your text (up to 2 MB)",
  madeUp: "The built-in text is made up: {count} simple sentences, such as “{example}”",
  progress: "{share} done",
  stepBy: "One step",
  map: "The {count} words nearest the pick or most used, flattened by PCA",
  component: "Principal axis {number} ({share})",
  neighbours: "Nearest to “{word}” (cosine)",
  unknown:
    "“{word}” does not occur twice in this text, so it has no vector. Here is “{fallback}” instead.",
  trioCaption:
    "The cosine of “{first}” with “{second}” is {near}, and with “{third}” {far}. Nobody told the model what they mean: it only saw their neighbours.",
  nearestCaption:
    "Of {count} words, the nearest to “{word}” is “{nearest}”, with cosine {similarity}.",
  useThem: "Use these vectors in the pipeline",
  trySentence: "The king visits the wizard",
  missing:
    "Word vectors have to be trained first. You can train them here, on a small made-up text.",
  trainNow: "Train word vectors",
  frames: [
    "the king|queen|prince|princess wears|inherits|guards the golden|old|royal crown",
    "the king|queen rules|governs|protects the kingdom|people|castle",
    "the king|queen|prince|princess lives|sleeps|dines in the castle|palace",
    "the people|soldiers greet|serve|obey the king|queen|prince",
    "the king|queen visits|receives the prince|princess|soldiers",
    "the car|truck|bus drives|stops|turns on the road|street|avenue|bridge",
    "the long|narrow|paved road|street|avenue crosses|reaches the city|village",
    "the dog|cat|horse|cow eats|drinks|rests on the farm|grass",
    "the farmer feeds|washes|calls the hungry|small dog|cat|horse|cow",
    "the cook bakes|slices|serves fresh|warm bread|cake|pie",
    "we taste|buy|share the sweet|fresh bread|cake|pie|fruit at lunch|dinner",
  ],
};

export const questions: QuestionWords = {
  context: {
    stem: "Why does word2vec put “king” near “queen”?",
    options: {
      contexts: {
        text: "They appear in similar contexts.",
        feedback: "Both wear crowns and rule kingdoms. Similar contexts pull vectors together.",
      },
      dictionary: {
        text: "A dictionary lists them as related.",
        feedback: "The model gets no definitions, only running text.",
      },
      adjacent: {
        text: "They often stand next to each other.",
        feedback: "They need never meet. What counts is sharing neighbours.",
      },
      position: {
        text: "They tend to have the same position in a sentence.",
        feedback: "An embedding knows nothing of position. That is why position must be added.",
      },
    },
  },
  "skip-gram": {
    stem: "What is the name of the word2vec method that predicts a word's neighbours from the word?",
    accepted: [
      "skip-gram",
      "skip-gram model",
      "skip-gram method",
      "skip-gram algorithm",
      "skip-gram with negative sampling",
      "the skip-gram",
      "the skip-gram model",
      "the skip-gram method",
      "the skip-gram algorithm",
      "the skip-gram with negative sampling",
    ],
    mistaken: [
      {
        text: "GloVe",
        feedback: "GloVe is another method: it fits counts gathered over the whole text.",
      },
      { text: "CBOW", feedback: "CBOW goes the other way, from the neighbours to the word." },
    ],
    feedback: "Skip-gram learns by telling a word's real neighbours from random words.",
  },
};
