import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Heatmap",
  title: "The table of position vectors",
  description: "Heatmap of {positions} positions, one a row, by {dimensions} dimensions.",
  layout: "Layout",
  zoom: "Zoom level",
  top: "First position in view",
  left: "First dimension in view",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  panLeft: "Move left",
  panRight: "Move right",
  panUp: "Move up",
  panDown: "Move down",
  ends: { left: "← fast", right: "slow →" },
  curves: "As charts",
  rowCurve: "Row {row}: the vector of one position",
  columnCurve: "Column {column}: one dimension along the text",
  captions: {
    sine: "Column {column} is the sine of clock {pair}, which comes round every {wavelength} positions.",
    cosine:
      "Column {column} is the cosine of clock {pair}, which comes round every {wavelength} positions.",
    repeats: "One column repeats, so it takes the whole row to name a position.",
    slow: "The table ends before that, at position {last}. Such a slow clock tells far positions apart.",
    short: "The table ends before that, at position {last}.",
    onlyValue: "The table has only position 0, where dimension {column} holds {largest}.",
    values: {
      one: "Dimension {column} holds {largest} at all {positions} positions, so it says nothing about order.",
      other:
        "Over {positions} positions, dimension {column} takes {count} different values. The largest is {largest}.",
    },
  },
};

export const questions: QuestionWords = {
  "sinusoid-idea": {
    stem: "What is the idea behind the sine and cosine scheme?",
    options: {
      signature: {
        text: "Waves of many frequencies give each position a signature of its own.",
        feedback:
          "One wave repeats, but together they do not. The signature is fixed by a formula, and distances can be read from it.",
      },
      alternate: {
        text: "Tokens at even positions get a sine, and those at odd positions a cosine.",
        feedback:
          "Even and odd refer to dimensions, not tokens. Every position gets both sines and cosines.",
      },
      concatenate: {
        text: "A sine and a cosine are appended to the embedding, as two extra dimensions.",
        feedback:
          "The position vector has the embedding's size and is added to it. Nothing is appended.",
      },
      frequencies: {
        text: "In each pair, the sine turns fast and the cosine turns slowly.",
        feedback:
          "A pair's sine and cosine share one frequency. It is from one pair to the next that the frequency falls.",
      },
    },
    model:
      "Each pair of dimensions is a sine and a cosine of the position, and each pair has its own frequency, from fast to very slow. Together they give every position a unique signature, computed by a formula with nothing to train. Moving k places always turns each pair by the same angle, so the model can read distances from the vectors.",
    keyPoints: [
      "It uses waves of many different frequencies.",
      "Each position gets a unique signature, fixed by a formula.",
      "The distance between two positions can be read from their vectors.",
    ],
  },
  fastest: {
    stem: "Which dimensions change fastest from one position to the next?",
    options: {
      first: {
        text: "The first ones, 0 and 1.",
        feedback: "Pair 0 divides the position by 1, so it turns a whole radian at each step.",
      },
      last: {
        text: "The last ones.",
        feedback: "A larger i means a larger divisor, and so a slower wave.",
      },
      even: {
        text: "The even ones, which hold the sines.",
        feedback: "A sine and its cosine turn at the same speed.",
      },
      all: {
        text: "All of them change at the same speed.",
        feedback: "Then the table would repeat after about six positions.",
      },
    },
  },
  "layout-bug": {
    stem: "Putting all the sines first and all the cosines after them is a bug.",
    feedback:
      "It only reorders the dimensions, and real models do it. A model must just be used with the layout it was trained with.",
  },
};
