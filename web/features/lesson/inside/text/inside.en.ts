export default {
  shortName: "Inside the model",
  title: "From words to answer",
  settings: {
    word: "The word whose position changes",
    position: "Its position",
    compact: "Compact form",
  },
  leftOut:
    "Tap a word for its numbers. Each block works out attention {heads} times, side by side. Only the clearest is drawn, and not the small network.",
  captions: {
    lands: "The thickest arc of block 2 takes “{question}” straight to the biter: “{target}”.",
    misses:
      "The thickest arc of block 2 lands on “{target}”, and the likeliest answer is “{answer}”.",
    dragRight: "Now drag the {from} of “{word}” to the right, until the answer flips.",
    dragLeft: "Now drag the {from} of “{word}” to the left, until the answer flips.",
    moved: "No word moved, but “{word}” now has position {to}.",
    holds: "The answer is still “{answer}”.",
    torn: "The model can only guess.",
    flips: "The answer flipped to “{answer}”.",
    lost: "The model is lost: it answers “{answer}”.",
    why: "For the model, those numbers are the order.",
    untrained: "Training never used this position.",
  },
};
