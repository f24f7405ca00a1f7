export default {
  title: "Inside a published model",
  parts: {
    table: "A position table",
    config: "RoPE from a config",
  },
  open: "Or open a .safetensors file",
  openHint: "Any size: only its header and one tensor are read, on your device.",
  model: "A model's name on Hugging Face",
  fetch: "Fetch its table",
  network:
    "This button contacts huggingface.co, for a few MB. Nothing else in posenc uses the network. Also try google-bert/bert-base-uncased or openai/whisper-tiny.",
  tensor: "Matrix",
  noTable:
    "This file has no position table. Its model probably uses RoPE or a relative bias, which its config.json describes. You can still look at its other matrices.",
  theModel: "The model",
  view: "View",
  views: {
    components: "Main axes",
    table: "Table",
    similarity: "Similarity",
    spectrum: "Spectrum",
  },
  readings: {
    components:
      "Each line follows the positions along one of the directions in which they vary most. The first holds {first} of the variance.",
    table: "Each row is one position's vector. The waves slow down from left to right.",
    similarity:
      "Each cell compares two positions. The neighbours {column} and {row} have a cosine of {cosine}.",
    spectrum:
      "Each dot is one speed of wave. The strongest holds {share} of the variance (cycles: {cycles}).",
  },
  invitation: "Fetch a model to compare what it learned.",
  awaited: "The model's table will appear here.",
  comparisons: {
    components:
      "Its first principal axis holds {first} of its variance, against {wavesFirst} for sinusoids.",
    table: "The largest 1% of its values saturate the colours.",
    similarity:
      "Its positions {column} and {row} have a cosine of {cosine}, against {wavesCosine} for sinusoids.",
    spectrum:
      "Its strongest wave holds {share} of its variance (cycles: {cycles}, against {wavesCycles} for sinusoids).",
  },
  cosine: "Cosine",
  cycles: "Cycles over the whole table",
  share: "Share of variance",
  noFormula: "This matrix follows no sinusoidal formula, as is expected of a learned one.",
  formula: "This table follows a sinusoidal formula: {causes}.",
  papersFormula: "This is the paper's sinusoidal table.",
  reserved: "Position 0 is its row {reserved}; the reserved rows before it are left out.",
  cut: "Only its first {rows} × {columns} cells are shown.",
  openConfig: "Or open a config.json",
  configHint: "The example has Llama 3.1's numbers.",
  config: "Edit or paste a config",
  wavelengths: "Each pair's wavelength, against the context",
  wavelength: "Wavelength (positions)",
  before: "Before scaling",
  after: "After scaling",
  context: "Context: {length}",
  originalContext: "Original context: {length}",
  slowPairs: "Of {pairs} pairs, {slow} do not complete one turn within the original context.",
  unscaled: "This config has no scaling.",
  scaled:
    "The “{type}” scaling stretches {stretched} of the {pairs} waves, with an attention factor of {factor}.",
  dynamic: "It acts only past the context, so it is shown at twice that length.",
};
