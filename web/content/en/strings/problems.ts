export default {
  out_of_range: "Use a number from {min} to {max}.",
  not_whole_in_range: "Use a whole number from {min} to {max}.",
  unknown_choice: "Use {choices}.",
  too_many_words: "That is too long: use at most {max} words.",
  too_many_characters: "That is too long: use at most {max} characters.",
  out_of_memory: "This device ran out of memory. Try a smaller size.",
  wasm_blocked:
    "This site's security policy blocks WebAssembly, which computes every number here. Its administrator must add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy.",
  wasm_unsupported:
    "This browser cannot run the WebAssembly that computes every number here. Use Safari 16.4, Chrome 111, Firefox 125 or later.",
  unexpected: "Something went wrong ({code}). Press Reset, or reload the page.",
};
