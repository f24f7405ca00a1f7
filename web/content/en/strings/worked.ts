export default {
  shortName: "By hand",
  title: "The formula by hand",
  mode: "Mode",
  modes: { follow: "Follow the steps", fill: "Fill them in" },
  slips: "Switch on a common slip",
  degrees: "Calculator in degrees",
  unpaired: "Each column gets its own frequency",
  dimension: "Dimension {column}: the {wave} of pair i\u00a0=\u00a0{pair}",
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
