export default {
  out_of_range: "Use a number from {min} to {max}.",
  not_whole_in_range: "Use a whole number from {min} to {max}.",
  unknown_choice: "Use {choices}.",
  too_many_words: "That is too long: use at most {max} words.",
  too_many_characters: "That is too long: use at most {max} characters.",
  none_chosen: "Pick at least one.",
  heads_do_not_divide:
    "The width must split evenly among the heads. With this width, the number of heads can be {choices}.",
  head_too_narrow:
    "RoPE needs two dimensions a head. With this width, the most heads it can have is {max}.",
  too_little_text:
    "There is too little text for this training length: it needs at least {min} characters.",
  too_much_memory:
    "These models would need more than {max} MB of memory. Use fewer schemes or seeds, or a smaller model.",
  unknown_symbols: "The models never saw “{found}” in training, so they cannot read it.",
  diverged: "Training diverged. Try a lower learning rate.",
  worker_died:
    "The training process stopped responding, perhaps for lack of memory. You can restart it.",
  table_ends:
    "The learned table ends at {max} rows, so it has nothing for a longer sentence. A formula would.",
  too_few_words:
    "This text is too short: it needs at least {min} different words that each occur twice.",
  widths_differ:
    "Your word vectors have {min} dimensions and your learned table has {max}, so they cannot be added. Train the table at the same width.",
  out_of_memory: "This device ran out of memory. Try a smaller size.",
  wasm_blocked:
    "This site's security policy blocks WebAssembly, which computes every number here. Its administrator must add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy.",
  wasm_unsupported:
    "This browser cannot run the WebAssembly that computes every number here. Use Safari 16.4, Chrome 111, Firefox 125 or later.",
  unexpected: "Something went wrong ({code}). Press Reset, or reload the page.",
};
