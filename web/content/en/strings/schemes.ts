export default {
  names: {
    none: "None",
    index: "Index",
    fraction: "Fraction",
    binary: "Binary",
    sinusoidal: "Sinusoidal",
  },
  layouts: {
    interleaved: "Interleaved (the paper)",
    split: "Sines, then cosines",
    tensor2tensor: "Tensor2Tensor (Whisper)",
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
