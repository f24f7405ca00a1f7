export default {
  shortName: "GPT-2's helix",
  title: "The table that GPT-2 learned",
  turn: "Drag the picture to turn it",
  picture: "GPT-2's position vectors, in order, lie along a smooth helix.",
  axis: "Axis {number} ({share})",
  caption:
    "Each dot is a position's vector, one in every {step}. They began as random numbers, and training wound them into a helix. Each has 768 numbers, and this is their shadow in 3-D, which shows {share} of how they differ.",
};
