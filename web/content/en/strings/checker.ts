export default {
  title: "Check a sinusoidal table",
  open: "Open or drop your table",
  formats: "CSV, text or JSON up to 64 MB, .npy or .safetensors. It stays on your device.",
  paste: "Or paste it, as NumPy or PyTorch prints it",
  example: "Your own, or an example",
  examples: {
    none: "Your table",
    paper: "The paper's",
    split: "A library's",
    degrees: "Homework 1",
    column: "Homework 2",
  },
  awaited: "Open or paste your table below. Its picture and its verdict will appear here.",
  formulas: "Its formula beside the paper's",
  numbers: "This example's numbers",
  snippets: "Code for a correct table",
  verdicts: {
    correct: "Correct: this is the paper's table.",
    convention: "Not the paper's table, but a known convention.",
    mistake: "There is a mistake.",
    unrecognized: "This table follows no formula that we know.",
  },
  yours: "Your table",
  papers: "The paper",
  difference: "This table minus the paper's",
  row: "Row",
  column: "Column",
  letters: "p is the position, j the column, i its pair, d the width, and h half of d.",
  inDegrees: "in degrees",
  layouts: {
    interleaved: "sin θ and cos θ in alternate columns",
    split: "all sin θ, then all cos θ",
    "cosines-first": "all cos θ, then all sin θ",
    "alternating-rows": "sin θ and cos θ in alternate rows",
  },
  firstDifference:
    "The first cell that differs is row {row}, column {column}: it holds {found}, where the paper has {expected}.",
  alternative: "The same numbers also come from: {causes}.",
  inconclusive:
    "The table is too small or too rounded to be sure. Try more positions, more dimensions or more decimals.",
  padded:
    "Its odd width ends on a column of zeros, where others end on a sine. There is no standard for this.",
  unrecognizedAdvice:
    "Check that it holds only the position vectors, with no embeddings added, no scaling and no dropout. A learned table has no formula.",
  kinds: {
    split: {
      name: "Sines, then cosines",
      advice:
        "Real models do this. To match the paper, put sines in the even columns and cosines in the odd ones.",
    },
    "cosines-first": {
      name: "Cosines, then sines",
      advice:
        "Real models do this. To match the paper, put sines in the even columns and cosines in the odd ones.",
    },
    tensor2tensor: {
      name: "Tensor2Tensor's layout",
      advice:
        "Whisper's encoder uses it. To match the paper, interleave the columns and use the exponent 2i/d.",
    },
    offset: {
      name: "The first row is position {offset}",
      advice: "Some models reserve rows. To match the paper, count positions from 0.",
    },
    "other-base": {
      name: "Base {base}",
      advice: "Any large base works. The paper's is 10000.",
    },
    "zero-first-row": {
      name: "A first row of zeros",
      advice: "Some models keep it for padding. In the paper it is 0, 1, 0, 1…",
    },
    transposed: {
      name: "Transposed",
      advice: "Positions run along the columns. Give each position a row.",
    },
    degrees: {
      name: "Angles in degrees",
      advice: "The angle is already in radians: do not convert it.",
    },
    "column-as-pair": {
      name: "The column used as the pair",
      advice:
        "The exponent has 2j where 2i belongs. Use i = j // 2, so that a sine and its cosine share one frequency.",
    },
    "exponent-doubled": {
      name: "The exponent doubled",
      advice: "If your loop already steps by 2, its variable is 2i: do not double it again.",
    },
    "unpaired-cosine": {
      name: "Each cosine has its own frequency",
      advice: "The exponent is j/d. Use 2 * (j // 2) / d, so that a cosine shares its sine's.",
    },
    "inverted-frequency": {
      name: "The frequency inverted",
      advice:
        "Divide the position by 10000^(2i/d), instead of multiplying. Check the exponent's sign.",
    },
    "integer-exponent": {
      name: "Every frequency is 1",
      advice: "The exponent was rounded down to 0. Divide with /, not //.",
    },
    "alternating-rows": {
      name: "Sine and cosine alternate by row",
      advice: "Even and odd refer to columns: write pe[:, 0::2], not pe[0::2].",
    },
    "low-precision": {
      name: "Positions rounded to 16 bits",
      advice:
        "Neighbouring rows become equal. Compute the table in float32, and convert it afterwards.",
    },
  },
};
