import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  title: "Write it in Python",
  shortName: "Python workbench",
  exercise: "Exercise",
  exercises: { sinusoids: "Sinusoids", rope: "RoPE", "position-ids": "Position ids" },
  code: {
    sinusoids: "Your code for the sinusoids",
    rope: "Your code for RoPE",
    "position-ids": "Your code for the position ids",
  },
  briefs: {
    sinusoids:
      "Return the paper's table: a row for each position, and a sine and a cosine for each pair of columns.",
    rope: "Turn each pair of columns of `x` by the angle of its token's position.",
    "position-ids": "Give each new token its position in its own sentence. Padding may get any id.",
  },
  shapes: {
    sinusoids: "gives (length, d); d is even",
    rope: "x: (batch, heads, time, d)\npositions: (time,)",
    "position-ids": "mask: (batch, past + new)\n1 = token, 0 = padding\ngives (batch, new)",
  },
  run: "Run",
  hint: "Hint",
  nextHint: "Next hint",
  hintOf: "Hint {number} of {all}.",
  solution: "Show a solution",
  indent: { more: "Indent", less: "Unindent" },
  keys: "Ctrl+Enter runs. Tab indents. Esc, then Tab, leaves the editor.",
  firstRun: "The first run loads Python ({size}). Your code stays on your device.",
  loading: "Loading Python and NumPy ({size})…",
  starting: "Starting Python…",
  running: "Running…",
  awaited: "It appears here when your code runs.",
  changed: "The code has changed since this result.",
  printed: "What your code printed, over all its calls",
  open: "Open it in the Python workbench",
  checker: "Open the checker",
  race: "Race your table in the lab",
  maps: {
    sinusoids: { yours: "Your table", paper: "The paper's" },
    rope: { yours: "Your scores", paper: "RoPE's scores" },
    axes: { rows: "Query at", columns: "Key at", values: "q · k" },
  },
  correct: {
    sinusoids: "Correct: this is the paper's table.",
    rope: "Correct: this is RoPE.",
    "position-ids": "Correct: every token has its own position.",
  },
  pairings: {
    neighbours: {
      name: "You pair neighbours",
      advice: "That is 0 with 1 and 2 with 3, as in the paper.",
    },
    halves: {
      name: "You pair the two halves",
      advice: "That is column i with i + d/2, as in Llama.",
    },
  },
  checks: {
    kept: "Every vector keeps its length.",
    stretched: "Lengths change by up to {by}. A turn keeps them.",
    flat: "Each diagonal is flat: one distance, one score.",
    uneven: "Along a diagonal the distance is fixed, yet the score changes by up to {by}.",
    uniform: "All the scores are equal, so they say nothing about distance.",
    steady: "Moving both tokens {shift} places changes no score.",
    moved: "Moving both tokens {shift} places changes a score by up to {by}.",
  },
  noRotation: "This function does not turn the vectors: it changes their lengths.",
  call: "Checked on {call}.",
  laterCall: "The first call was right. This one was not: {call}.",
  wrongId:
    "In {call}, the token in row {row}, column {column} of the mask should get id {expected}, and got {found}.",
  kinds: {
    "wrong-shape": {
      name: "The wrong shape",
      advice: "{call} should give {wanted}, and gave {shape}.",
    },
    "not-finite": {
      name: "NaN, infinity or a huge number",
      advice:
        "{call} gave one. Look for a division by zero, a power that overflows, or cells of np.empty that were never filled.",
    },
    "only-zeros": {
      name: "Only zeros",
      advice: "Write the turned pairs into the array that you return.",
    },
    adds: {
      name: "Added, not turned",
      advice: "Your function adds waves to x. RoPE adds nothing: it turns each pair.",
    },
    "ignores-base": {
      name: "The base is ignored",
      advice: "{call} still turned with base 10000. Use the argument.",
    },
    "counts-padding": {
      name: "The padding is counted",
      advice: "A sentence's first real token is at 0, however much padding comes before it.",
    },
    restarts: {
      name: "The count restarts at each call",
      advice: "The tokens in the cache come before the new ones, so count them too.",
    },
    "first-columns": {
      name: "The ids of the first columns",
      advice: "The new tokens are the last columns of the mask. Slice with [:, -new:].",
    },
    "one-id": {
      name: "One id for all the new tokens",
      advice: "That works for one token at a time. In a prompt, each needs its own.",
    },
    "first-row": {
      name: "Every row has the first row's ids",
      advice: "Each sentence has its own padding, so count along each row.",
    },
    "one-too-high": {
      name: "One too high",
      advice: "Positions start at 0, so a token does not count itself.",
    },
    "one-too-low": { name: "One too low", advice: "The first real token must get 0, not −1." },
  },
  onLine: "{name}, on line {line}",
  errors: {
    syntax: {
      name: "Python cannot read the code",
      advice: "Check the brackets, colons and indentation. Python says:",
    },
    exception: { name: "The code stopped with an error", advice: "Python says:" },
    torch: {
      name: "PyTorch does not run here",
      advice:
        "This page has NumPy only. To check PyTorch code, open the checker below: it has lines to paste into your notebook, with recipes for CS336, CS224N and minLlama.",
    },
    missing: {
      name: "The function is missing",
      advice: "The code must define {message}, under that very name.",
    },
    returned: {
      name: "The function gave no array",
      advice: "It gave {message}. End it with return and one NumPy array of real numbers.",
    },
    timeout: {
      name: "The code took too long, and was stopped",
      advice: "Look for a loop that never ends, and run it again.",
    },
    memory: {
      name: "The code ran out of memory",
      advice: "Look for a huge array, or a list that grows without end.",
    },
    output: {
      name: "The code printed or returned too much",
      advice: "Print a shape or a few cells, and not inside a long loop.",
    },
    crash: {
      name: "Python stopped unexpectedly",
      advice: "Your code is still here. Run it again, and Python will start afresh.",
    },
  },
  hints: {
    sinusoids: [
      "Columns come in pairs, and each pair has its own speed. Number the pairs with `i = np.arange(d // 2)`.",
      "Pair `i` has the angle `p / 10000 ** (2 * i / d)`. With `p` as a column, that is all the angles at once: `(length, d // 2)`.",
      "Start from `np.zeros((length, d))`. Put the sines in `table[:, 0::2]` and the cosines in `table[:, 1::2]`.",
    ],
    rope: [
      "Each pair has its own speed. With `i = np.arange(d // 2)`, the angles are `positions[:, None] / base ** (2 * i / d)`.",
      "Split `x` into the first and the second number of each pair: `a = x[..., 0::2]` and `b = x[..., 1::2]`.",
      "Turning `(a, b)` gives `(a * cos - b * sin, a * sin + b * cos)`. Write both into a new array, in the columns that they came from.",
    ],
    "position-ids": [
      "A token's position is the number of real tokens before it in its row, cached ones included.",
      "`np.cumsum(mask, axis=1)` counts the real tokens up to each column, that column included.",
      "Take 1 off, and keep only the columns of the new tokens: `[:, -new:]`.",
    ],
  },
  decoding: {
    /** Of 15, 13 and 11 letters. The model is given all but the last 8. */
    sentences: ["the dog bit him", "a cat ran off", "men eat pie"],
    naive: "Naive ids: the column",
    yours: "Your ids",
    tally: "{right} of {all} right",
    row: "“{sentence}”, with ids {ids}.",
    columns: ["Ids", "Sentence", "Letter", "Id"],
    legend: { padding: "Padding", cached: "In the cache", fresh: "New, with its id" },
    model: "The model's positions",
    models: { learned: "Learned", rope: "RoPE" },
    step: "Step",
    cares: {
      learned:
        "A tiny model, trained just now on these three sentences, finishes them. Each id picks a row of its table, so every id matters.",
      rope: "The same tiny model, trained with RoPE. It sees only distances, so counted padding does no harm. A count that restarts does.",
    },
  },
};

export const questions: QuestionWords = {
  "rope-cache": {
    stem: "A model with RoPE has 10 tokens in its key-value cache, and reads one more. At what position is the new token turned?",
    options: {
      ten: {
        text: "At 10.",
        feedback: "The cached keys were turned at 0 to 9, and stay as they are.",
      },
      zero: {
        text: "At 0, since it is the only token in this call.",
        feedback: "That is the classic bug: it would seem to stand where the first token does.",
      },
      none: {
        text: "It is not turned, as the cache already was.",
        feedback: "Its query and key are new, and need their own turn.",
      },
    },
  },
};
