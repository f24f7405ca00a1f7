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
};
