import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Lab",
  title: "The lab: train real Transformers",
  question: "Experiment",
  tabs: {
    record: "Fixed layout",
    longer: "Longer input",
    free: "Free play",
    layout: "Frozen table",
    positions: "No positions",
  },
  picture: {
    input: "Input",
    wanted: "Answer wanted",
    beyond: "Never in training",
    previous:
      "Each position must answer with the digit before it: position {position} copies position {source}.",
    moved:
      "Like copying one form onto another: the digits change, but place {position} of the answer always copies place {source} of the input.",
  },
  guided: {
    record: {
      ask: "Which learns this layout sooner?",
      brief: "Two models differ only in their positions.",
      guesses: { a: "Sinusoids", b: "The learned table", c: "They tie" },
    },
    positions: {
      ask: "Does a Transformer need positions?",
      brief: "Three Transformers race an LSTM, a network that reads in order.",
      guesses: {
        a: "Yes: without them it falls short",
        b: "No, but it learns more slowly",
        c: "No: it makes no difference",
      },
    },
    layout: {
      ask: "Who wins on a fixed layout?",
      brief: "A third model gets the learned table's random start, frozen.",
      guesses: {
        a: "Sinusoids get there sooner",
        b: "The learned table gets there sooner",
        c: "They tie",
      },
    },
    longer: {
      ask: "Trained on 16 positions, who can read 32?",
      brief: "RoPE, a newer scheme, runs too.",
      guesses: {
        a: "Sinusoids and the table both hold",
        b: "Only sinusoids hold",
        c: "Both break",
      },
    },
  },
  predictFirst: "Guess, and training starts",
  prediction: "Your prediction",
  blocked: "Nothing runs until the field that was refused is mended.",
  justTrain: "Just train",
  run: "Start training",
  schemes: "Schemes to compare",
  task: "Task",
  tasks: {
    previous: "Previous digit",
    reverse: "Reverse the sequence",
    form: "Fixed layout",
    text: "Next character",
    above: "The cell above, in a grid",
  },
  taskNotes: {
    previous: "At each place, output the digit before it. Guessing scores 10%.",
    reverse: "Output the digits in reverse order. Guessing scores 10%.",
    form: "Move the digits to the slots of one fixed layout. Guessing scores 10%.",
    above:
      "The digits are a square grid, read row by row. At each cell, output the digit above it. Guessing scores 10%.",
    text: "Predict the next character, with later ones masked. The last fifth of the text is held out for scoring. The built-in texts are made up.",
  },
  sample: "Text",
  samples: {
    prose: "Prose",
    code: "Source code",
    records: "Fixed-layout records",
    own: "My own text",
  },
  sampleLanguage: "Language of the built-in text",
  ownText: "Paste your text",
  steps: "Training steps",
  length: "Training length",
  width: "Width (d)",
  heads: "Heads",
  layers: "Layers",
  rate: "Learning rate",
  seeds: "Number of seeds",
  mask: "Causal mask",
  base: "Base of sinusoids and RoPE",
  pairing: "RoPE pairing",
  pairs: "Pairs RoPE turns",
  join: "Position vector",
  joins: { add: "added", concatenate: "concatenated" },
  scale: "Embedding scale",
  formula: "Formula of one cell, from p, j, i, d and n",
  switches: { yes: "on", no: "off" },
  tags: {
    width: "width {value}",
    heads: "heads {value}",
    layers: "layers {value}",
    rate: "rate {value}",
    mask: "mask {value}",
    base: "base {value}",
    pairing: "{value}",
    pairs: "pairs {value}",
    join: "{value}",
    scale: "scale {value}",
    formula: "{value}",
  },
  entrants: "Models to compare",
  variant: "Which model of that scheme",
  editor: {
    open: "Edit the models one by one",
    back: "Back to plain schemes",
    add: "Add a model",
    edit: "Edit",
    copy: "Copy",
    remove: "Remove",
    inherits: "What you leave alone here follows More options.",
    inherit: "Clear this model's own options",
  },
  kept: {
    legend: "Earlier runs",
    name: "Run {number}",
    hide: "Hide",
    title: "Run {number}, with the settings it had then",
    replay: "Run these settings again",
    more: "More of this run, and its files",
  },
  notes: {
    title: "Notes",
    label: "Your notes",
    hint: "They belong to this run, stay in this browser and go into its report. A link does not carry them.",
    others: "Your other notes",
    unsaved: "This browser will not store your notes. Export the report before you leave.",
  },
  code: {
    title: "In Python",
    library: "Library",
    note: "x holds the embeddings, and q one head's queries or keys, with a row for each position. A bias is added to the attention scores. Arguments start at the lab's defaults.",
  },
  report: {
    title: "Lab report: positional encoding",
    settings: "Settings",
    results: "Results",
    replay: "Run it again",
    lacksText: "Your text is too long for a link. Paste it in again.",
    element: "In a page that loads posenc.js, this element repeats the run:",
  },
  tableIn: {
    heatmap: "See “{name}” in the heatmap",
    pipeline: "Add “{name}” to a sentence, in the pipeline",
  },
  unscored:
    "Not scored at this length: {names}. A 2-D scheme reads only square lengths, and a formula only those where it is finite.",
  progress: "Step {done} of {total}",
  stepBy: { one: "+{count} step", other: "+{count} steps" },
  curves: {
    accuracy: "Accuracy on fresh examples",
    loss: "Loss on the held-out text (lower is better)",
  },
  trainingStep: "Training step",
  accuracy: "Accuracy",
  loss: "Loss (nats)",
  lowestLoss: "Lowest loss",
  stepsToSolve: "Steps to 95%",
  unseen: "Unseen positions",
  model: "Model",
  range: "{low} to {high}",
  spread: "Medians of {count} seeds. Bands and ranges run from the lowest to the highest.",
  diverged: "diverged",
  divergedAt: "{name} (step {step})",
  divergence: "Training diverged, and was stopped, for {list}. Try a lower learning rate.",
  view: "Look closer",
  views: {
    position: "By position",
    length: "By length",
    table: "Learned table",
    attention: "Attention",
    answers: "Try it",
  },
  byPosition: "Accuracy at each position, on sequences of {length}",
  byLength: "On sequences of other lengths",
  sequenceLength: "Sequence length",
  trainedOn: "trained on {length}",
  later: "This is measured when training ends.",
  noTable: "This view needs a model with a learned table.",
  tableNote:
    "The learned table starts as noise and need not turn into waves: it only has to serve the task.",
  layer: "Layer",
  head: "Head",
  sequence: "Type a sequence",
  noSequence: "Type at least one symbol.",
  attention: {
    titles: { rows: "Position that looks", columns: "Position looked at", values: "Weight" },
    note: "Each row shows where one position looks, and sums to 1.",
    none: "An LSTM has no attention.",
  },
  answers: {
    title: "Each model's answer",
    input: "Input",
    expected: "Expected",
    note: "Mistakes are struck out. A dot marks a place with no right answer.",
  },
  files: {
    report: "Report (HTML)",
    reportFile: "lab-report.html",
    curves: "Training curves",
    results: "Results (CSV)",
    table: "Learned table (.npy)",
    resultsFile: "lab-results.csv",
    tableRemark: "It holds the trained rows of the first seed.",
  },
  csvColumns: [
    "task",
    "scheme",
    "seed",
    "step",
    "length",
    "from_position",
    "accuracy",
    "loss",
    "model",
    "text",
    "training_steps",
    "training_length",
  ],
  verdicts: {
    held: "Your prediction held.",
    surprised: "That is not what you predicted.",
    positions: {
      a: "Yes, it needs them.",
      b: "Here, surprisingly, it got by without them, only more slowly.",
      c: "Here, surprisingly, positions made no clear difference.",
      numbers:
        "With no positions it scored {none}, against {sinusoidal} with sinusoids and {learned} with a learned table.",
      lstm: "The LSTM reached {lstm} with no position vectors: reading in order is enough.",
      lstmFell: "The LSTM, which usually solves this, reached only {lstm}.",
    },
    layout: {
      a: "Surprisingly, sinusoids got there sooner.",
      b: "The learned table got there sooner.",
      c: "Sinusoids and the learned table were about as fast.",
      neither: "Neither of the two reached 95%.",
      numbers: "To reach 95%, the learned table {learned}, and sinusoids {sinusoidal}.",
      control: "The frozen table {random}.",
      pace: "took {steps} steps",
      rarely: "got there on only some seeds",
      never: "ran out of steps",
      controlKeepsUp:
        "So it was not the learning that helped, but having positions that are easy to tell apart: random vectors are, and neighbouring sinusoids are not.",
      controlBehind: "The frozen table fell behind, so this time learning the table did help.",
    },
    longer: {
      a: "Surprisingly, both held.",
      b: "Surprisingly, sinusoids held and only the table broke.",
      c: "Both broke where training ended.",
      onlyLearned: "Surprisingly, only the learned table held.",
      numbers:
        "On unseen positions, sinusoids scored {sinusoidal} and the learned table {learned}; guessing scores 10%.",
      ropeHolds: "RoPE, which encodes distances, kept {rope}.",
      ropeFell: "RoPE, which usually holds, fell to {rope}.",
    },
    free: {
      first: "First to 95%, at step {steps}: {names}.",
      someSeeds: "Reached 95% on some seeds only: {names}. Try more steps.",
      others: "At the last step: {list}.",
      longest: "On input of length {length} the lead changes, as “By length” shows: {list}.",
      nobody: "No model reached 95%. The best scored {accuracy}; at or near it: {names}.",
      lowestLoss: "The lowest held-out loss along the way was {loss}; at or near it: {names}.",
      memorizing:
        "The loss fell and then rose again for {names}: a sign of memorizing a small text. Try fewer steps or more text.",
    },
    handicaps: {
      oneColumn:
        "Index and fraction use one dimension only, because LayerNorm would erase a number added to all of them.",
      alibi:
        "With no mask, ALiBi cannot tell left from right. Try the causal mask, under More options.",
      relative: "RoPE, ALiBi and T5 encode distances, and this task asks for absolute places.",
      lstm: "The LSTM reads left to right, so it cannot see the later digits that this task asks for.",
      otherGrids:
        "On a larger grid, the cell above lies further back in the sequence. The chart by length shows who still finds it.",
      highRate: "This learning rate is high, and may be what holds the models back.",
      masked: "The causal mask hides the later digits that this task asks for.",
      maskLeaks: "Even with no positions, the causal mask leaks some order.",
    },
  },
};

export const questions: QuestionWords = {
  "learned-how": {
    stem: "How do learned position embeddings work?",
    options: {
      parameters: {
        text: "Each position has a vector of parameters, which training adjusts.",
        feedback:
          "The table starts random and is fitted to the task's data, just like the word embeddings.",
      },
      "tuned-waves": {
        text: "They use the sine formula, and training picks the best frequencies.",
        feedback: "There is no formula. Every number in the table is a free parameter.",
      },
      "per-word": {
        text: "The model learns the position at which each word usually appears.",
        feedback:
          "A row belongs to a position, not to a word: row 3 is added to whichever word comes fourth.",
      },
      "per-sentence": {
        text: "The model works out new position vectors for each sentence it reads.",
        feedback: "After training the table is frozen. Every sentence gets the same rows.",
      },
    },
    model:
      "The model keeps a table with one vector for each position. Its numbers are trainable parameters: they start random, and gradient descent fits them to the task's data, together with the word embeddings and in the same way. Each row is added to the embedding of the token at that position.",
    keyPoints: [
      "There is a table with one vector for each position.",
      "Its numbers are trainable parameters.",
      "They are fitted to the task's data, like word embeddings.",
    ],
  },
  "learned-where": {
    stem: "Where do learned positions tend to win? Think of an example.",
    options: {
      structure: {
        text: "On data with a fixed, repeating layout, such as forms or medical records.",
        feedback:
          "When each field always sits in the same place, positions that are easy to tell apart help. Source code and legal documents are the other usual examples, though the gain has to be measured case by case.",
      },
      longer: {
        text: "On texts much longer than any seen in training, such as a whole novel.",
        feedback: "That is their weak spot: there is no trained row past the training length.",
      },
      translation: {
        text: "On translation, where the 2017 paper found them far ahead of sinusoids.",
        feedback: "That paper found a tie: 25.7 BLEU for learned positions and 25.8 for sinusoids.",
      },
      always: {
        text: "Everywhere, since a trained table always beats a formula.",
        feedback:
          "No scheme wins everywhere. It depends on the task and on the length of the input.",
      },
    },
    model:
      "They tend to do well on specialized data with a fixed, repeating structure, where a given position always plays the same part: source code, legal documents or medical records. Training can shape the table to that structure. On ordinary translation they only tie with sinusoids.",
    keyPoints: [
      "The data is specialized, with a fixed or repeating structure.",
      "Training can fit the table to that structure.",
      "An example: source code, legal documents or medical records.",
    ],
  },
  "fixed-long": {
    stem: "What is the fixed scheme's advantage on very long input?",
    options: {
      formula: {
        text: "The formula gives a vector even for positions never seen in training.",
        feedback:
          "A learned table simply ends. But having a vector is not the same as using it well: models trained with sinusoids still get worse past their training length.",
      },
      accuracy: {
        text: "It guarantees that the model stays just as accurate at any length of text.",
        feedback:
          "The vectors exist, but accuracy still drops. Trained on 512 tokens, such a model stops gaining about 20 tokens later (Press et al., 2022).",
      },
      grows: {
        text: "Its values grow with the position, so distant tokens stand out.",
        feedback:
          "Sines and cosines stay between −1 and 1. Growing values are the flaw of the raw index.",
      },
      cheaper: {
        text: "It spares attention from comparing every pair of tokens.",
        feedback: "Attention makes the same N² comparisons with either scheme.",
      },
    },
    model:
      "The formula can be computed for any position, so there is a vector even for positions that never appeared in training, whereas a learned table ends at its last row. This does not guarantee good results: in practice, models trained with sinusoids still get worse on longer input.",
    keyPoints: [
      "The formula works for positions never seen in training.",
      "A learned table has no trained rows past its length.",
      "Having a vector does not guarantee that the model uses it well.",
    ],
  },
  control: {
    stem: "On the fixed layout, a frozen random table did about as well as the learned one. What does that show?",
    options: {
      distinct: {
        text: "What helped was positions that are easy to tell apart.",
        feedback: "The frozen table learns nothing, so learning the table cannot be the reason.",
      },
      unneeded: {
        text: "The task can be solved with no positions at all.",
        feedback: "Random vectors still mark each position. With none, the model stays near 24%.",
      },
      always: {
        text: "Random vectors beat sinusoids on every task.",
        feedback: "On unseen positions they do no better than guessing.",
      },
      proof: {
        text: "Learned tables are proved best for source code and law.",
        feedback: "A toy task cannot prove that.",
      },
    },
  },
  "table-parameters": {
    stem: "A learned table has 100 positions and width 64. How many parameters does it add to the model?",
    slips: {
      rows: "Each position has a whole vector, not one number.",
      sinusoids: "That is the count for sinusoids.",
    },
    feedback: "One for each cell of a table as large as the sinusoidal one: 100 × 64.",
  },
  "fair-test": {
    stem: "A classmate says: “The lab proves that learned positions are better.” What would you answer?",
    model:
      "It depends on the task. The learned table was faster on the fixed layout, but so was a frozen random one, and it failed on longer input. And these are tiny models on toy tasks, which say little about real data.",
    keyPoints: [
      "The result depends on the task: the table fails on longer input.",
      "The frozen control did as well.",
      "Toy models do not prove claims about real data.",
    ],
  },
};
