export default {
  names: {
    none: "No positions",
    index: "Index",
    fraction: "Fraction",
    binary: "Binary",
    sinusoidal: "Sinusoidal",
    learned: "Learned",
    random: "Frozen random",
    rope: "RoPE",
    alibi: "ALiBi",
    t5: "T5 buckets",
    lstm: "LSTM",
    table: "Your table",
    formula: "Your formula",
    sinusoidal2d: "Sinusoidal 2-D",
    rope2d: "RoPE 2-D",
  },
  layouts: {
    interleaved: "Interleaved (the paper)",
    split: "Sines, then cosines",
    tensor2tensor: "Tensor2Tensor (Whisper)",
  },
  pairings: { adjacent: "Neighbours (GPT-J)", half_split: "Two halves (LLaMA)" },
  trained: {
    missing:
      "A learned table has to be trained first. You can train one here: it takes about a second.",
    trainNow: "Train a table",
    origin:
      "You trained rows 0 to {last} of this table, on the task “{task}”. Later rows are untrained: they keep their random starting values.",
    untrained: "never trained",
    cell: "There is no formula: training left this parameter at {value}.",
    untrainedCell: "Training never reached this row: {value} is its random starting value.",
  },
  arithmetic: {
    index: "The value is the position itself: {value}.",
    fraction: "Position ÷ (N − 1), with position {position} and N = {length}, gives {value}.",
    binary:
      "{position} is {bits} in binary. Its bit {column}, counting from the right, is {value}.",
  },
  otherColumn: "This scheme uses only dimension 0. The others stay 0.",
  padding: "With an odd width, this layout pads the last dimension with 0.",
};
