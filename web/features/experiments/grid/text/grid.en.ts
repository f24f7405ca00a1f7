import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Images",
  title: "An image as patches",
  parts: {
    patches: "1 · Patches",
    similarity: "2 · Distance",
    race: "3 · Train",
    vit: "4 · A real ViT",
  },
  shuffle: "Shuffle",
  restore: "Put them back",
  patch: "Patch",
  picture: "A sailing boat, cut into five rows of five patches.",
  shuffledPicture: "The patches of the sailing boat, out of order.",
  whole:
    "A Transformer reads this picture as {count} tokens, row by row. Would it notice a shuffle?",
  shuffled:
    "With no positions it is the same picture: an untrained block's average output changes by {without}. With positions, by {with}.",
  maps: { line: "1-D: one number", square: "2-D: row, column" },
  place: "Row {row}, column {column}:",
  pick: "Pick a patch. The more alike two position vectors are, the clearer the other patch shows. The number is their cosine.",
  neighbours:
    "In 1-D, the neighbour in the same row scores {beside}, but the one in the same column only {over}. In 2-D they score {besideOnGrid} and {overOnGrid}.",
  recorded: "Recorded from {model}",
  tiles:
    "Each patch has a tile: a small map of the image, red where the position vectors are like its own. Pick one.",
  learnedGrid:
    "This ViT numbered its patches along one line, yet the crosses show that it learned rows and columns. The picked patch scores {beside} with the one to its left, and {over} with the one above, {side} tokens back.",
  asked: {
    ask: "Trained on 5 × 5, who can read 7 × 7?",
    brief: "Each patch must answer with the digit above it.",
    guesses: { a: "The 1-D schemes can", b: "Only the 2-D schemes can", c: "None of them can" },
  },
  task: "The sailing boat, with a digit on each patch. The middle patch points at the one above it.",
  back: "Answer: {digit}, which is {count} tokens back.",
  trainedOn: "Trained: {side} × {side}",
  testedOn: "New: {side} × {side}",
  verdicts: {
    a: "Surprisingly, a 1-D scheme carried over.",
    b: "Only 2-D positions carried over.",
    c: "This time, none carried over well.",
    numbers: "On {side} × {side}, the best 2-D scheme scored {grid}, and the best 1-D one {line}.",
    reason: "In 1-D, “above” was {trained} tokens back, and is now {side}.",
  },
};

export const questions: QuestionWords = {
  "above-in-one-dimension": {
    stem: "A model with 1-D positions has learned to look at the patch above, on a 5 × 5 grid. What does it look at on 7 × 7?",
    options: {
      five: {
        text: "The patch five tokens back.",
        feedback: "That was “above” on 5 × 5. On 7 × 7 it is two columns off.",
      },
      above: {
        text: "Still the patch above, as it learned.",
        feedback: "It has no rows or columns, only one count, and “above” is now seven back.",
      },
      all: {
        text: "All the patches equally.",
        feedback: "It keeps the habit that it learned, though that is now wrong.",
      },
    },
  },
};
