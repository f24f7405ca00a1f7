import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Surgery on a real model",
  title: "Change the positions inside a language model",
  parts: { words: "Guesses", heads: "Heads", length: "Long text" },
  models: { table: "GPT-2: table", rope: "Pythia: RoPE", another: "Other" },
  modelName: "Any gpt2, gpt_neox or llama model: its name on Hugging Face, or its folder's address",
  operation: "What to do to the positions",
  operations: {
    none: "As trained",
    same: "All 0",
    shuffle: "Shuffle",
    shift: "Shift",
    double: "Double",
    move: "Drag one",
  },
  shift: "Shift by",
  movedToken: "Token to move",
  newPosition: "Its new position",
  anotherExample: "Another example",
  token: "Token",
  before: "Before",
  after: "After",
  columns: "position, loss",
  surprise: "Surprise (loss)",
  next: "Its guess at the next token",
  verdicts: {
    asTrained:
      "With its positions as trained, its perplexity is {from}, and its best guess is “{was}”.",
    unmoved: "Every token is still at its own position, so nothing has changed.",
    onlyNext: "No loss moved: the last token's position matters only to the next guess.",
    exact: "The model is exactly as it was.",
    hardly: "It hardly notices.",
    helped: "Surprisingly, it does better.",
    hurt: "That hurts.",
    wrecked: "That wrecks it.",
    perplexity: "Its perplexity goes from {from} to {to}.",
    guess: "Its best guess was “{was}”, and is now “{is}”.",
    distancesHold: "RoPE sees only distances, and a shift keeps them all.",
    rowsDiffer: "A table gives each place its own vector, and every token has changed place.",
  },
  noSuchToken: "This sentence ends at token {last}, so nothing was moved.",
  habit: "Heads that look at",
  habits: { previous: "The previous token", first: "The first token" },
  rank: "Head to show, by rank",
  layer: "Layer",
  everyHead: "Every head",
  head: "Layer {layer}, head {head}",
  habitVerdicts: {
    previous: "{head} gives {before} of its attention to the previous token.",
    first: "{head} gives {before} of its attention to the first token.",
  },
  habitAfter: "After the operation, it gives {after}.",
  tapHead:
    "Tap any head. An arc is a look at an earlier token, and a dot is a token looking at itself.",
  when: "When",
  attention: "Every head's attention",
  query: "Token that looks",
  key: "Token looked at",
  weight: "Weight",
  textName: "Text",
  story: "One short story, nine times",
  ownText: "Paste a long text",
  suppliedText:
    "Left empty, it is one short story told nine times. A model soon copies it, and its loss stays low for as long as its positions work.",
  read: "Read the text",
  pressRead: "Press “Read the text”. It can take a minute.",
  lengthChart: "Loss along the text, in blocks of {count} tokens",
  tableEnd: "the table ends at {length}",
  scalings: {
    none: "As trained",
    linear: "Linear × {factor}",
    dynamic: "Dynamic NTK × {factor}",
    yarn: "YaRN × {factor}",
  },
  lengthVerdicts: {
    ends: "The learned table simply ends. It has {context} rows, so the rest of these {tokens} tokens cannot be read at all.",
    short:
      "This text has {tokens} tokens, and the model was trained on {context}. Paste one that goes well past that.",
    outOfReach:
      "This model was trained on {context} tokens, and this page cannot read a text long enough to pass them.",
    breaks:
      "Somewhere past the {context} tokens that it was trained on, the model breaks. Its perplexity is {within} just before that limit, and {past} at the end.",
    holds:
      "The model holds past the {context} tokens that it was trained on. Its perplexity is {within} just before that limit, and {past} at the end.",
    best: "The best repair here is {name}: {cost} before the limit, and {mended} at the end.",
    noHelp: "No scaling does better there.",
  },
  origins: { recorded: "Recorded from {name}", live: "Computed by {name}" },
  notRecorded: "This was not recorded. Load the model, below, to try it.",
  live: "{name} is running on your device.",
  network: "Loading it contacts {host}.",
  lookUp: "Look up its size",
  download: "Load the model ({size})",
  downloadUnknown: "Load the model (size unknown)",
  openKept: "Load the model (kept on this device)",
  stages: {
    lookingUp: "Looking it up…",
    downloading: "Downloading…",
    loading: "Loading its weights…",
    running: "The model is reading…",
  },
  runIt: "Your own sentence or model",
  close: "Close the model",
  openFiles: "Open a model's three files",
  filesHint: "config.json, tokenizer.json and model.safetensors, all at once.",
  remove: "Remove {name} from this device",
};

export const questions: QuestionWords = {
  "shift-a-model": {
    stem: "Adding 500 to every position leaves Pythia exactly as it was, and wrecks GPT-2. Why?",
    options: {
      distances: {
        text: "RoPE scores depend only on distances.",
        feedback: "Both tokens turn further by the same angle. GPT-2 adds other rows of its table.",
      },
      rows: {
        text: "GPT-2's table has no row for position 500.",
        feedback: "It has 1,024 rows. They are just not the ones where a text begins.",
      },
      ignores: {
        text: "Pythia makes no use of positions.",
        feedback: "Shuffle them, and it suffers too.",
      },
    },
  },
};
