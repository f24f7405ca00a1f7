export default {
  shortName: "Distance",
  title: "Similarity depends only on the offset",
  position: "Position p",
  other: "Position p + k",
  offset: "Offset k",
  product: "Dot product",
  map: "Every position against every other",
  curve: "Similarity against offset",
  rises: "It rises here",
  turn: "An offset of {offset} turns pair {pair} by {angle} rad, wherever it starts.",
  drag: "Turn the hands to see.",
  fading: "Does similarity fade?",
  captions: {
    returns:
      "Here similarity does not fade: it starts at {start}, and is back at {peak} by offset {at}.",
    even: "PE({position}) · PE({other}) = {product}, as for any two positions at offset {offset}.",
    odd: "PE({position}) · PE({other}) = {product}. With an odd d the last sine has no cosine, so this varies a little with p.",
    rises: "Similarity falls only overall: it first rises again at offset {rise}.",
    falls: "It has not risen again within these offsets. Add positions to find where it does.",
  },
};
