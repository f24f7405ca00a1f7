import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Invent an encoding",
  title: "Your own encoding",
  startFrom: "Start from",
  starts: { paper: "The paper", bits: "Bits", zigzag: "Zigzag", bump: "Bump" },
  formula: "One cell, as in Python",
  letters: "p is the position, j the column, i = j // 2, d the width and n the length.",
  table: "Its table",
  similarity: "How alike two positions are",
  cosine: "Cosine",
  scorecard: "Five tests of an encoding",
  met: "It passes {met} of 5 tests.",
  apart: "Its two closest positions are {least} apart.",
  alike: "Some positions share one vector, so a model cannot tell them apart.",
  ownTable: "Use a table from a file",
  open: "Open or drop a table",
  formats: "A row for each position: CSV, text, JSON, .npy or .safetensors.",
  tooLarge: "This file is over {size}. Save fewer positions: the race needs only 16.",
  opened: "The first rows of {name}. They stay on your device, and no link carries them.",
  backToFormula: "Back to the formula",
  challenge: {
    ask: "Can you beat sinusoids?",
    brief: "To win, reach 95% in under two thirds of their steps.",
    guesses: { a: "Mine wins", b: "Sinusoids win", c: "They tie" },
  },
  verdicts: {
    a: "You beat sinusoids.",
    b: "Sinusoids won.",
    c: "It is a tie.",
    numbers: "Yours {own}, and sinusoids {sinusoidal}.",
    solved: "reached 95% at step {steps}",
    unsolved: "ended at {accuracy}",
    neither: "Neither reached 95%, so nobody won.",
    hints: {
      large: "Your values are so large that they drown the digits. Try keeping them near 1.",
      shared: "Some positions share one vector. Give each its own.",
      small: "Your vectors are so short that the digits drown them. Try multiplying them.",
      alike: "Try making neighbouring positions less alike.",
    },
    learnedAhead: "Now try to catch the learned table.",
    learnedMatched: "You kept up with the learned table too.",
  },
};

export const questions: QuestionWords = {
  "easy-to-tell-apart": {
    stem: "You try the formula (p % 4) / 4 on 16 positions. What is its worst flaw?",
    options: {
      shared: {
        text: "Positions 1 and 5 get the same vector.",
        feedback: "No training can tell apart what reaches the model as the same input.",
      },
      large: {
        text: "Its values grow until they drown the words.",
        feedback: "They never pass 0.75.",
      },
      waves: {
        text: "It has no sines, which attention needs.",
        feedback: "Attention needs no sines: a frozen random table works well.",
      },
    },
  },
};
