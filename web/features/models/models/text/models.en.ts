export default {
  title: "Inside a published model",
  parts: {
    table: "A position table",
    config: "RoPE from a config",
  },
  open: "Or open a .safetensors file",
  openHint: "Any size: only its header and one tensor are read, on your device.",
  model: "A model's name or address on Hugging Face",
  fetch: "Fetch its table",
  network:
    "This button downloads a few MB from huggingface.co. Also try FacebookAI/roberta-base or openai/whisper-tiny.",
  tensor: "Matrix of {name}",
  noTable:
    "We found no position table in this file. Its model may use sinusoids, RoPE or a relative bias instead. You can still look at its other matrices.",
  recordings: "Recorded models",
  pickedPatch: "The picked patch",
  pasted: "A pasted config",
  view: "View",
  views: {
    helix: "3-D",
    components: "Main axes",
    table: "Table",
    similarity: "Similarity",
    spectrum: "Spectrum",
  },
  readings: {
    helix:
      "GPT-2's table began as random numbers, and training wound its positions into a helix. These three axes hold {recordedTotal} of the variance. Drag to turn it.",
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
    helix: "These axes hold {total} of its variance, against {wavesTotal} for sinusoids.",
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
  recorded: "GPT-2 (recorded; one position in {step})",
  queries: "Despite its name, {name} holds object queries, not positions.",
  notPositions: "This matrix's rows may not be positions.",
  otherTables: "The file has more than one position table: see the list below.",
  patches: "Its positions are an image's {side} × {side} patches.",
  classToken: "The class token is left out.",
  patchNeighbours:
    "The picked patch has a cosine of {beside} with its neighbour in the row, and {over} with the one in the column, where 1-D sinusoids give {wavesOver}.",
  gridAxes: { rows: "Row", columns: "Column" },
  openConfig: "Or open a config.json",
  configHint: "Or paste what print(model.config) shows. One with no model_type is read as Llama's.",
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
  preset: "Model",
  fullLayers: "Full-attention layers",
  slidingLayers: "Sliding-window layers",
  layersDiffer:
    "The slowest wave spans {slowestSliding} positions in the layers that see only a window, and {slowest} in those that see everything. The rest is about the latter.",
  unturned: "Layers that use no RoPE at all: {unturned}.",
  still: "Another {still} pairs never turn, and are not drawn.",
  multimodal: "These are the waves for text; in an image, some pairs count rows or columns.",
  followsKeys:
    "These numbers follow the config's keys: we have not checked this model's code, which may use them otherwise or skip some layers.",
  incomplete:
    "This config does not state {found}, and we do not know its model's default. If it uses RoPE, paste what print(model.config) shows.",
  noRope:
    "This “{found}” model has no RoPE settings in use: it does not turn its queries and keys.",
  noSettings: "This config has no RoPE settings to draw.",
  unsupported:
    "This config is not supported ({found}). Its model may well use RoPE, but we would be guessing the numbers.",
};
