export default {
  shortName: "GPT-2's helix",
  title: "The table that GPT-2 learned",
  turn: "Drag the picture to turn it",
  picture: "GPT-2's position vectors, in order, lie along a smooth helix.",
  axis: "Axis {number} ({share})",
  caption:
    "Each dot is a position's vector, one in every {step}. They began as random numbers, and training wound them into a helix. This 3-D view keeps {share} of their variation.",
};
