import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "By hand",
  title: "The formula by hand",
  mode: "Mode",
  modes: { follow: "Follow the steps", fill: "Fill them in" },
  slips: "Switch on a common slip",
  degrees: "Calculator in degrees",
  unpaired: "Each column gets its own frequency",
  dimension: "Dimension {column}: the {wave} of pair i\u00a0=\u00a0{pair}",
  row: "dim. {column}",
  waves: { sine: "sine", cosine: "cosine" },
  steps: {
    divisor: "1. The pair's divisor",
    angle: "2. The angle, in radians",
    value: "3. The position's value",
    sum: "4. Added to the embedding",
  },
  names: { divisor: "divisor", angle: "angle", value: "value", sum: "sum" },
  illustrative: "The embedding is illustrative.",
  fillNote: "Give at least two decimals, and press Enter to check.",
  judgements: {
    right: "✓ Right.",
    digits: "Nearly. Give at least two decimals.",
    unclear:
      "Give more decimals: with so few, a slip gives this number too. Check that your calculator is in radians.",
    degrees: "✗ That is what degrees would give. Set your calculator to radians.",
    exponent:
      "✗ That is what the wrong exponent would give. Use the pair i, not the column: a sine and its cosine share one divisor.",
    either:
      "✗ Degrees would give that, and so would the wrong exponent. Use radians, and the pair i rather than the column.",
    both: "✗ That is what degrees and the wrong exponent would give together. Use radians, and the pair i rather than the column.",
    wrong: "✗ Not yet. Check the step before.",
    unreadable: "Type a number, such as 0.14.",
  },
  caption: "Position {position} has the vector {vector}, and the sum is {sum}.",
  slippedCaption: "The slip gives {slipped}, where position {position} should have {vector}.",
};

export const questions: QuestionWords = {
  "cell-sine": {
    stem: "With d = 3, what is PE(2, 0)? Give two decimals.",
    slips: {
      degrees: "That is what degrees give. The angle is in radians.",
      cosine: "That is the cosine, which goes in dimension 1.",
    },
    feedback: "Pair 0 has the divisor 1, so this is the sine of 2 radians.",
  },
  "cell-cosine": {
    stem: "With d = 3, what is PE(3, 1)? Give two decimals.",
    slips: {
      sign: "Check the sign. That value also comes from degrees, or from giving dimension 1 a frequency of its own.",
    },
    feedback: "Dimension 1 belongs to pair 0, so this is the cosine of 3 radians.",
  },
  "slowest-frequency": {
    stem: "Pair i turns by 1 ÷ 10000^(2i/d) radians a position. In a very wide vector, what value does this approach for the last pair?",
    slips: {
      divisor: "That is the divisor. The frequency is its inverse.",
      fastest: "That is pair 0, the fastest.",
    },
    feedback: "For the last pair, 2i/d is almost 1.",
  },
};
