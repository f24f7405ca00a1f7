export default {
  round: "Problem number",
  next: "Next problem",
  tally: "Right at the first attempt: {right} of {answered}. Practice is not part of the score.",
  cell: "With d = {dimensions} and base 10000, what is PE({position}, {column})? Give two decimals.",
  cellSteps:
    "Dimension {column} is in pair {pair}, so the angle is {position} ÷ 10000^({numerator}/{dimensions}) = {angle} rad, and its {wave} is {value}.",
  position: "With d = {dimensions} and base 10000, which position has the vector {vector}?",
  positionHint:
    "The fast wave, in the first two numbers, repeats. The third number is the slow sine: about the position ÷ 100.",
  itsVector: "Its vector is {vector}.",
  scheme: "Which scheme made this table? Mind the legend.",
  picture: "A heatmap of a position table. Its numbers follow as text.",
  asText: "The same table as text",
  looks: {
    index: "The index fills dimension 0 alone, with 0, 1, 2 and so on.",
    fraction: "The fraction fills dimension 0 alone, and ends at exactly 1.",
    binary: "Binary has only 0 and 1, and each dimension flips half as often as the one before.",
    sinusoidal: "Sinusoids run smoothly from −1 to 1, and start at 0, 1, 0, 1.",
  },
};
