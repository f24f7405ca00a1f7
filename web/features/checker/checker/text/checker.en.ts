export default {
  title: "Check a table, a forward() or RoPE",
  open: "Open or drop your table",
  formats:
    "CSV, text or JSON up to 64 MB, .npy, .npz, .pt or .safetensors. It stays on your device.",
  paste: "Or paste it, as NumPy or PyTorch prints it",
  example: "Your own, or an example",
  examples: {
    none: "Your table",
    paper: "The paper's",
    split: "A library's",
    degrees: "Homework 1",
    column: "Homework 2",
  },
  stated: "I know which base I meant",
  base: "The base",
  axis: "The time axis of a function's input",
  infer: "Work it out",
  awaited: "Open or paste your table below. Its picture and its verdict will appear here.",
  formulas: "Its formula beside the paper's",
  numbers: "This example's numbers",
  snippets: "Code for a correct table",
  verdicts: {
    correct: "Correct: this is the paper's table.",
    convention: "Not the paper's table, but a known convention.",
    mistake: "There is a mistake.",
    unrecognized: "This table follows no formula that we know.",
    depends: "It depends on what you meant.",
    otherFrequencies: "Steady waves, but not at the paper's frequencies.",
    grid: "A table for a 2-D grid, with known waves along each axis.",
    bias: "A bias that is linear in distance, as in ALiBi.",
    otherBias: "A bias that is linear in distance, with a slope of its own.",
    cache: "Correct as a cache for RoPE.",
    slice: "Perhaps only the first columns of a correct table.",
  },
  functionVerdicts: {
    correct: "Correct: your function follows the paper.",
    convention: "Not as in the paper, but a known convention.",
    mistake: "There is a mistake.",
    rounded: "Correct to 16-bit precision: your function follows the paper.",
    depends: "It depends on what you meant.",
    unrecognized: "Your function follows no formula that we know.",
  },
  correctOnAxis: "Correct, if axis {axis} is your time axis.",
  effects: {
    added: "What your function adds",
    rotary: "Sine and cosine of each pair's turn",
    multiplied: "What your function multiplies by",
  },
  actions: {
    adds: "It adds a table, with positions along axis {axis} of {shape}.",
    subtracts: "It subtracts a table, with positions along axis {axis} of {shape}.",
    multiplies: "It multiplies by a table, with positions along axis {axis} of {shape}.",
    drops: "It returns a table, with positions along axis {axis} of {shape}.",
    turns: "It turns pairs of columns, with positions along axis {axis} of {shape}.",
  },
  inputScale: "It first multiplies the input by {scale}.",
  question: "What did you mean?",
  ifMeant: "If you meant {purpose}",
  choice: "I meant {purpose}",
  harmless: "Nothing is wrong.",
  purposes: {
    table: "a table to add",
    paper: "the paper's formula",
    harmless: {
      "rope-cache": "half of RoPE's cache",
      "linear-scaling": "position interpolation",
      timescale: "that timescale",
      "output-reordered": "to reorder queries and keys alike",
      "other-base": "base {base}",
    },
  },
  inferredAxis: "If that is not your time axis, this is a mistake: state the axis to check it.",
  followsIds: "It follows the position ids.",
  statedBase: "Judged against base {base}, as you stated.",
  stateBase: "State the base that you meant, to tell them apart.",
  oddBase:
    "It fits the formula only with base {base}, which nobody would type. Check the exponent. If you meant that base, as in NTK-aware scaling, state it.",
  hints: {
    dropout:
      "{share} of the output is exactly 0, as dropout leaves it. Switch that off with eval().",
    noAction:
      "It neither adds one table to every sequence nor turns them all alike. The picture is the nearest reading.",
    start: "The frequencies are right, so look at where each pair starts, and at single cells.",
    frequencies: "Look at the line that computes the frequencies.",
    repeats:
      "A model cannot tell two positions with one row apart. Look for positions that are capped or start over or, in an image's grid, for one axis used twice or two axes added.",
    uneven:
      "Each pair keeps to its circle, but its angle does not grow evenly with the position. Look at the positions, and at the brackets around them.",
    learned: "A learned table looks like this, and has no formula.",
    noWaves: "A learned table looks like this, and so does one with embeddings added.",
  },
  runs: {
    match: {
      one: "Pair {pairs} has the paper's frequency.",
      other: "Pairs {pairs} have the paper's frequencies.",
    },
    slower: {
      one: "Pair {pairs} is {by} times slower.",
      other: "Pairs {pairs} are {by} times slower.",
    },
    faster: {
      one: "Pair {pairs} is {by} times faster.",
      other: "Pairs {pairs} are {by} times faster.",
    },
    drifting: {
      one: "Pair {pairs} has {from} times the paper's frequency.",
      other: "Pairs {pairs} go from {from} to {to} times the paper's frequency.",
    },
    still: { one: "Pair {pairs} does not move.", other: "Pairs {pairs} do not move." },
    unsteady: {
      one: "Pair {pairs} is no steady wave.",
      other: "Pairs {pairs} are no steady waves.",
    },
  },
  holds: {
    moreRuns: "Later pairs differ in other ways.",
    ratio: "Each pair's frequency is {ratio} times that of the pair before.",
    size: "Every wave has a height of {largest}.",
    sizes: "The waves have heights from {smallest} to {largest}.",
    unbounded: "The values run from {least} to {most}, which no sine does.",
    notUnit: "In some pairs, sin² + cos² is not 1.",
    equal: "Rows {first} and {second} are equal.",
  },
  leadingBase: "The paper's frequencies are taken with base {base}, which the first pairs follow.",
  differingColumns: "Columns that differ: {columns}.",
  zeroRows: "Rows of zeros: {rows}.",
  slopes: "Slopes: {slopes}.",
  alibi: "In ALiBi's code: {slopes}.",
  sixteenBits: "The numbers were rounded to 16 bits, so a smaller error would not show.",
  measured: "Measured",
  pair: "Pair",
  frequencyChart: {
    title: "Each pair's frequency, in radians a position",
    x: "Pair",
    y: "Frequency",
    expected: "The paper",
  },
  slopeChart: { title: "Each head's slope", x: "Head", y: "Slope", expected: "ALiBi" },
  notes: {
    lines: "Lines left out as text: {found}.",
    labels: "The first column was left out as labels.",
    index: "The first column was left out as an index.",
    arrays: "Arrays left out: {found}.",
    repeats: "One table repeats along axis {found}, so only the first was checked.",
    abridged: "The print is abridged, so only the cells that show were checked.",
    stacked: "The axis of length 2 was read as RoPE's cosines, then its sines.",
  },
  probe: {
    title: "Check a forward() or RoPE",
    steps:
      "Paste this into your notebook. Below it, call probe as in the example that fits your code, built for a width of 16. Then open probe.npz above.",
    added: "Adds positions to (batch, time, width):",
    rotary: "RoPE on (batch, heads, time, width):",
    ids: "RoPE that also takes position ids:",
    pair: "RoPE that takes q, k, cos and sin, and returns a pair:",
    assumed:
      "No cos and sin were given, so they are laid out as in Transformers. Pass yours to check them too.",
    input: "Or add the input as a file of its own",
    inputHint: "It goes with the output that you open or paste.",
    given: "Input: {name}",
  },
  yours: "Your table",
  papers: "The paper",
  difference: "This table minus the paper's",
  row: "Row",
  column: "Column",
  letters:
    "p is the position, j the column, i its pair, d the width, h half of d, and n the length.",
  inDegrees: "in degrees",
  layouts: {
    interleaved: "sin θ and cos θ in alternate columns",
    split: "all sin θ, then all cos θ",
    "cosines-first": "all cos θ, then all sin θ",
    "alternating-rows": "sin θ and cos θ in alternate rows",
    "sine-cosine-swapped": "cos θ and sin θ in alternate columns",
    "sine-only": "sin θ in every column",
    "cosine-only": "cos θ in every column",
    angles: "θ itself",
    "rope-cache": "cos θ or sin θ for each pair",
    adjacent: "columns 2i and 2i + 1 turn by θ",
    "half-split": "columns i and i + h turn by θ",
  },
  firstDifference:
    "The first cell that differs is row {row}, column {column}: it holds {found}, where the paper has {expected}.",
  alternative: "The same numbers also come from: {causes}.",
  inconclusive:
    "The table is too small or too rounded to be sure. Try more positions, more dimensions or more decimals.",
  padded:
    "Its odd width ends on a column of zeros, where others end on a sine. There is no standard for this.",
  functionInconclusive:
    "This input is too small, too plain or too rounded to be sure. Try a longer, random one in float32.",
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
      advice: "That is fine if you chose it. The formula was expected with {meant}.",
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
        "Divide the position by {meant}^(2i/d), instead of multiplying. Check the exponent's sign.",
    },
    "integer-exponent": {
      name: "The exponent is a whole number",
      advice: "It was rounded down, so many pairs share one frequency. Divide with /, not //.",
    },
    "alternating-rows": {
      name: "Sine and cosine alternate by row",
      advice: "Even and odd refer to columns: write pe[:, 0::2], not pe[0::2].",
    },
    "low-precision": {
      name: "Positions or angles rounded to 16 bits",
      advice:
        "The error grows with the position, until neighbouring rows are equal. Compute the angles in float32, outside autocast, and convert only the result.",
    },
    "sine-cosine-swapped": {
      name: "Cosine before sine",
      advice:
        "A model learns as well from it. To match the paper, put the sines in the even columns.",
    },
    scaled: {
      name: "Multiplied by {scale}",
      advice: "Some models scale the table. The paper scales only the embeddings, by √d.",
    },
    "exponent-halved": {
      name: "The exponent lost its 2",
      advice: "It is i/d. If i counts pairs, write 2 * i / d.",
    },
    log10: {
      name: "log10 in place of log",
      advice: "exp undoes only the natural logarithm. Write math.log({meant}).",
    },
    "divided-by-length": {
      name: "The length in place of d",
      advice: "The exponent is divided by the number of positions. Divide it by the width.",
    },
    "sine-only": {
      name: "No cosines",
      advice: "Use cos in the odd columns.",
    },
    angles: {
      name: "Only the angles",
      advice: "Take sin of the even columns and cos of the odd ones, and keep the result.",
    },
    unfilled: {
      name: "Left at zero",
      advice: "Check that your loop or your slices reach every row and every column.",
    },
    "one-row": {
      name: "Every row is one position",
      advice: "The batch axis was probably indexed. Slice the time axis: pe[:, :x.size(1)].",
    },
    "integer-values": {
      name: "Stored as integers",
      advice: "The fractions were cut off. Create the array with a float type.",
    },
    "column-slice": {
      name: "The first columns of a table {width} wide",
      advice:
        "If it is a slice, check the whole table. If not, the d in your exponent is not the table's width.",
    },
    "rope-cache": {
      name: "RoPE's cosines or sines",
      advice:
        "To check how they are applied, use an input with its output. A table to add needs both, in alternate columns.",
    },
    "half-split": {
      name: "Pairs across the halves",
      advice:
        "Llama pairs column i with i + d/2. The paper pairs neighbours. Either works, if queries and keys agree.",
    },
    backwards: {
      name: "Turned the other way",
      advice:
        "That works if queries and keys agree. In the paper, (a, b) becomes (a cos − b sin, b cos + a sin).",
    },
    partial: {
      name: "Only the first {width} columns turn",
      advice: "GPT-NeoX does this. In the paper, all of them turn.",
    },
    "mixed-pairing": {
      name: "Two pairings mixed",
      advice:
        "The two columns of a pair get different angles. Use cat with halves, or repeat_interleave with neighbours.",
    },
    "pairs-from-one": {
      name: "Pairs counted from 1",
      advice: "The first pair's frequency must be 1. Count i from 0.",
    },
    "sign-lost": {
      name: "A minus sign lost",
      advice:
        "Both sine terms have one sign, so this is no rotation. Make (a, b) into (a cos − b sin, b cos + a sin).",
    },
    "in-place": {
      name: "Overwritten too soon",
      advice:
        "The second of each pair is computed from the first after it has turned. Compute both before you store either.",
    },
    "wrong-axis": {
      name: "Positions along the wrong axis",
      advice:
        "They are counted along the batch or the heads. Reshape the table so that its rows line up with the time axis.",
    },
    "ignores-positions": {
      name: "The position ids are ignored",
      advice:
        "The tokens are counted in order instead. Index the table with the ids: cos[positions].",
    },
    "cosine-only": {
      name: "No sines",
      advice: "Use sin in the even columns. Was the cosine's line pasted twice?",
    },
    "pairs-from-minus-one": {
      name: "Pairs counted from −1",
      advice: "A formula for i = 1, 2, 3… was given i = 0, 1, 2… Take the − 1 out of the exponent.",
    },
    "positions-scaled": {
      name: "Every angle is multiplied by {factor}",
      advice:
        "The first pair must turn by 1 radian a position. Look for a factor on the positions or the frequencies, or a step applied twice.",
    },
    "linear-scaling": {
      name: "The positions are divided by {divisor}",
      advice:
        "Position interpolation does this to stretch a context. In the paper, the first pair turns by 1 radian a position.",
    },
    timescale: {
      name: "The fastest pair turns by {factor} a position",
      advice:
        "In Tensor2Tensor's code that is min_timescale, which multiplies the frequencies where its name suggests dividing. The paper has 1.",
    },
    llama3: {
      name: "Llama 3's scaling, by {factor}",
      advice:
        "Fast pairs are kept and slow ones slowed, for an original context of {context}. Check that factor against your model's config.",
    },
    yarn: {
      name: "YaRN's scaling, by {factor}",
      advice:
        "Fast pairs are kept and slow ones slowed, for an original context of about {context}. Check that factor against your model's config.",
    },
    "rounded-frequencies": {
      name: "Frequencies rounded to 16 bits",
      advice:
        "The error grows with the position. Keep the frequencies in float32 when you convert the model.",
    },
    "frozen-pairs": {
      name: "Only the first pair moves",
      advice: "The others are far too slow. Check that the exponent is divided by d.",
    },
    interleaved: {
      name: "Sines and cosines alternate",
      advice: "That is as in the paper; only the frequencies are Tensor2Tensor's.",
    },
    negated: {
      name: "Every sign is flipped",
      advice: "Look for a stray minus sign.",
    },
    subtracted: {
      name: "The table is subtracted",
      advice: "Add it: x + pe.",
    },
    multiplied: {
      name: "The input is multiplied by the table",
      advice: "A table is added: x + pe. RoPE also mixes each column with its partner.",
    },
    "input-dropped": {
      name: "The input is dropped",
      advice: "The output is the table alone, so the words are lost. Return x + pe.",
    },
    "input-scaled": {
      name: "The input has the wrong scale",
      advice: "Add the table to the input as it is, or to √d times it.",
    },
    resized: {
      name: "Each pair is also multiplied by {scale}",
      advice: "A rotation keeps a vector's length. Take the factor out.",
    },
    "output-reordered": {
      name: "The columns come out in another order",
      advice:
        "Pairs are read as neighbours and written as halves, or the reverse. Put each result back where its input was: stack for neighbours, cat for halves.",
    },
    grid: {
      name: "A grid of {rows} rows and {columns} columns",
      advice:
        "Some columns follow a patch's row and the others its column, as in a ViT. If your image has {columns} rows of patches, height and width were swapped.",
    },
    alibi: {
      name: "ALiBi's slopes",
      advice: "Each head lowers a score in proportion to the distance back to its key.",
    },
    "geometric-slopes": {
      name: "Slopes of 2^(−8k/heads)",
      advice:
        "That is the rule in the paper's text. For this number of heads, its code and models such as BLOOM use other slopes, so their weights would not fit.",
    },
    "other-slopes": {
      name: "Not ALiBi's slopes",
      advice: "With 8 heads they are 1/2, 1/4, … 1/256, one for each head.",
    },
    "bias-sign": {
      name: "Distance raises the score",
      advice: "The bias must lower the score of a far key. Flip its sign.",
    },
    "not-rope": {
      name: "This is not RoPE",
      advice: "RoPE adds nothing: it turns each pair of a query's or key's columns.",
    },
    "not-a-table": {
      name: "This is not a table to add",
      advice:
        "That has a row for each position, with sines and cosines in alternate columns, and is added to the input.",
    },
    unchanged: {
      name: "The output is the input",
      advice: "Return the new tensor, and keep a copy of the input if your code works in place.",
    },
  },
};
