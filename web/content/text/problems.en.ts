export default {
  out_of_range: "Use a number from {min} to {max}.",
  not_whole_in_range: "Use a whole number from {min} to {max}.",
  unknown_choice: "Use {choices}.",
  too_many_words: "That is too long: use at most {max} words.",
  too_many_characters: "That is too long: use at most {max} characters.",
  none_chosen: "Pick at least one.",
  not_an_option: "Write an option as name=value, and put a semicolon between two models.",
  too_many_entrants: "A run can compare at most {max} models.",
  heads_do_not_divide:
    "The width must split evenly among the heads. With this width, the number of heads can be {choices}.",
  head_too_narrow:
    "RoPE needs two dimensions a head, and four on a grid. With this width, the most heads it can have is {max}.",
  too_little_text:
    "There is too little text for this training length: it needs at least {min} characters.",
  too_much_memory:
    "These models would need more than {max} MB of memory. Use fewer schemes or seeds, or a smaller model.",
  unknown_symbols: "The models never saw “{found}” in training, so they cannot read it.",
  diverged: "Training diverged. Try a lower learning rate.",
  worker_died:
    "The browser ended this computation, perhaps for lack of memory. You can restart it.",
  needs_attention: "This scheme works inside attention, which an LSTM does not have.",
  needs_rope: "Only a model that uses RoPE has frequencies to rescale.",
  wrong_table_width: "The table must be as wide as the model: it needs {max} columns.",
  too_few_table_rows: "The table needs a row for each training position: at least {min}.",
  not_a_square: "A grid's length must be a square, such as {min} or {max}.",
  cannot_split:
    "The width is split into {max} equal parts here, so it must be a multiple of {max}.",
  no_formula: "This scheme needs a formula.",
  cell_not_finite:
    "The cell at p = {position}, j = {column} is not a finite number. Look for a division by zero, a log or root of a negative number, or an overflow.",
  formula_syntax:
    "“{found}” cannot stand here. An operator, such as *, or a value may be missing before it.",
  formula_ends: "The formula ends too soon: a value, an else or a bracket is missing.",
  formula_comma: "A comma cannot stand here. Write decimals with a point, as in 0.5.",
  formula_caret: "Beside bit operators, ^ is ambiguous. Write ** for a power, or xor(a, b).",
  formula_name: "“{found}” is not known here. Use p, j, i, d and n, and functions such as sin(…).",
  formula_capital: "Write “{found}” in small letters.",
  formula_product: "“{found}” is a number, not a function. To multiply, write {found} * (…).",
  formula_bracket: "This bracket closes nothing. Remove it, or open one before it.",
  formula_arguments:
    "This is the wrong number of values in brackets for {found}, which takes {max}.",
  formula_too_deep: "The formula is nested too deeply: the limit is {max} levels.",
  table_ends:
    "The learned table ends at {max} rows, so it has nothing for a longer sentence. A formula would.",
  too_few_words:
    "This text is too short: it needs at least {min} different words that each occur twice.",
  widths_differ:
    "Your word vectors have {min} dimensions and your learned table has {max}, so they cannot be added. Train the table at the same width.",
  disposed: "This training run has ended. Start it again.",
  not_a_permutation: "The new order must use each word exactly once.",
  not_even: "Use an even number from {min} to {max}.",
  nothing_to_score: "None of these positions has a right answer to score.",
  wrong_type: "A value is not of the kind that is needed here.",
  out_of_memory: "This device ran out of memory. Try a smaller size.",
  part_missing: "A part of this page did not load. Check your connection and try again.",
  wasm_blocked:
    "This site's security policy blocks WebAssembly, which computes every number here. Its administrator must add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy.",
  wasm_miscalculates:
    "This browser got a test calculation wrong, so no number here could be trusted. Update it, or use another. On an iPhone or iPad, update the system.",
  wasm_unsupported:
    "This browser cannot run the WebAssembly that computes every number here. Use Safari 16.4, Chrome 111, Firefox 125 or later.",

  abridged:
    "The print is abridged with “...”. Print its shape too, or print it whole after {found}.",
  side_too_long:
    "The text has too many lines, or too many cells in a line. A table has at most {max} rows or columns. Give one row of numbers for each position, or save the array with np.save.",
  tensor_flag:
    "A tensor was saved with the flag “{found}”, which may change its numbers. Save tensor.clone() instead.",
  ragged: "This row's length differs from the others' ({found}). Look for a lost or an extra cell.",
  not_finite:
    "The table holds NaN or an infinity: {found}. Look for a division by zero or an overflow.",
  not_a_number: "“{found}” is not a number. Correct it or remove it.",
  empty_cell: "A cell is empty. Fill it in.",
  no_table: "No table of numbers was found. Give one row of numbers for each position.",
  python_code:
    "This is Python code, and the checker reads numbers. Run NumPy code in the Python workbench, or give the checker what your code prints or saves.",
  cut_text: "The text ends before its brackets close. Copy it again, whole.",
  cut_file:
    "The file is cut: it ends at byte {found}, sooner than its header says. Save or download it again.",
  wrong_size:
    "The file is cut, or its header is wrong: the bytes that its shape needs are not those it holds, {found}. Save it again.",
  bad_header: "The file's header cannot be read as .npy or safetensors. Save it again.",
  pickle:
    "This pickle or ZIP cannot be opened here. Save plain tensors with np.save, or as CSV or safetensors.",
  not_floats: "The array's type is {found}. Save it as float16, float32 or float64.",
  not_a_matrix:
    "The shape {found} is not one table. If it is a function's output, give its input too, with 2 to 4 axes.",
  several_tables:
    "The file holds several matrices, and none is named as a position table. Save the table alone.",
  table_too_large:
    "The table is too large: the limits are 64 MB of text and {max} cells. Save fewer positions.",
  bad_archive: "The archive is cut or damaged. Save it again.",
  archive_too_large: "The archive unpacks to over 256 MB. Save the table alone.",
  shapes_differ: "The two arrays must have the same shape: {found}.",
  bad_time_axis: "The time axis must be from 0 to {max}.",
  bad_positions:
    "The position ids {found} must be whole numbers, one for each step of the time axis.",
  bad_values: "The table holds numbers too large to be position vectors.",
  cannot_open: "The file {found} cannot be opened.",
  bad_model_name: "Type a model's name, such as openai-community/gpt2.",
  hub_missing:
    "{found} was not found. Check the name. Models split into several files cannot be fetched.",
  hub_gated:
    "{found} is private, gated or does not exist. Check the name, or download the files and open them here.",
  python_absent: "This copy of the lesson came without Python, so code cannot run here.",
  python_blocked:
    "Python could not start. This site may forbid it, or the browser may be too old or short of memory.",
  python_download: "Python could not be downloaded. Check your connection and try again.",
  download_cut: "The download of {found} was cut short. Nothing was kept: try again.",
  cache_full:
    "There is no room to keep this model on your device, so it will be downloaded again next time.",
  cache_blocked:
    "This page may not keep files on your device, so the model will be downloaded again next time.",
  files_missing: "Choose all three files at once. Missing: {found}.",
  unsupported_model: "This model cannot be run here, because of {found}.",
  model_too_large: "This model is too large for a browser: the limit is {max} million parameters.",
  tensor_missing: "The weights lack {found}, which this config needs.",
  tensor_misshapen: "A tensor does not have the shape that the config gives it: {found}.",
  tensor_unused: "The weights hold {found}, which has no place in this config's model.",
  bad_tokenizer: "There is no tokenizer.json that can be read. Download it again.",
  tokenizer_mismatch:
    "This tokenizer belongs to another model: its vocabulary does not match the config.",
  sentence_tokens: "Use {min} to {max} tokens. This sentence has {found}.",
  too_many_tokens: "That is too long: a model reads at most {max} tokens here.",
  past_the_table: "This model's learned table has no row past position {max}.",
  hub_busy: "The server is limiting requests. Try again in a minute.",
  hub_no_ranges:
    "The server would only send the whole file, so the download was stopped. Download it yourself and open it here.",
  hub_unreachable:
    "The connection to {found} failed or was blocked. Try again, or download the file and open it here.",
  cancelled: "Cancelled.",
  not_a_config: "This is not a JSON object. Paste the whole config.json.",
  no_rope: "This config has no RoPE settings: its model gets positions in another way.",
  unsupported_rope: "This form of RoPE is not supported: {found}.",
  unexpected: "Something went wrong ({found}). Press Reset, or reload the page.",
};
