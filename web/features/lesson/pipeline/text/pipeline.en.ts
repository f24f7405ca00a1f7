import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Pipeline",
  title: "From a sentence to a Transformer's input",
  example: "Example, if no sentence is given",
  examples: { story: "the dog bit the man", short: "I ate earlier" },
  numbers: "Numbers",
  twins: { same: "same", different: "different" },
  embeddings: "Embeddings",
  sources: { untrained: "Untrained", trained: "Trained by me (skip-gram)" },
  token: "Pick a token, to see its numbers",
  diagram:
    "Flowchart: the sentence becomes one embedding a token; a position vector is added to each; the sums enter a Transformer block.",
  input: "Input",
  groups: {
    embeddings: "1 · Embeddings (untrained)",
    trainedEmbeddings: "1 · Embeddings (trained by you)",
    positions: "2 · Position vectors",
    sums: "3 · Sums",
    block: "4 · Transformer block",
  },
  positionNode: "position {position}",
  untrainedNode: "{position}: untrained",
  positionShort: "pos. {position}",
  window:
    "Positions shown: {positions}. The sentence has {count} tokens; pick another under Numbers.",
  steps: [
    "The input. The sentence is cut into tokens: here, one for each word.",
    "Step 1 of 4. Each token becomes an embedding, the same one wherever the word appears.",
    "Step 2 of 4. Each position gets a vector of the same size, whatever word is there.",
    "Step 3 of 4. The two are added, number by number. The vector gains no dimensions.",
    "Step 4 of 4. All the sums enter the block at once.",
  ],
  threeVectors: "The three vectors of “{word}”, at position {position}",
  attention: "Inside the block, “{word}” attends most to",
  attentionNote: "Real attention weights from an untrained block: they carry no meaning yet.",
  captions: {
    apart:
      "Both copies of “{word}” have the same embedding. Their positions differ, so their sums do too, and the block can tell them apart.",
    alike:
      "Both copies of “{word}” have the same embedding and, with this scheme, the same sum. The block cannot tell them apart.",
    lengths:
      "“{word}” enters as its embedding (length {meaning}) plus the vector of position {token} (length {position}).",
    nothingAdded:
      "“{word}” enters as its embedding alone (length {meaning}): at position {token}, nothing is added.",
    unknown:
      "The (?) marks a word that your training text had too rarely, or not at all: its vector is untrained.",
    drowned: "The position is so much larger that it drowns the meaning.",
    outweighed:
      "This embedding is small beside a vector of values within ±1. The 2017 Transformer scales its embeddings up before adding.",
    twinDifferent: "The same word at position {twin} has the same embedding, but a different sum.",
    twinSame:
      "The same word at position {twin} has the very same sum, so the block cannot tell the two apart.",
  },
  firstWords: "(the first {count} words)",
  mermaidLimit: "It holds the first {count} words, because Mermaid stops at 500 edges.",
};

export const questions: QuestionWords = {
  "added-size": {
    stem: "An embedding has 512 dimensions. How many does the vector have after its position is encoded?",
    slips: {
      concatenated: "That would be concatenating the two vectors.",
      appended: "That would be appending the position as one more number.",
    },
    feedback: "The position vector is added number by number, so the size stays the same.",
  },
  "same-word": {
    stem: "A word that appears twice in a sentence gets two different embeddings.",
    feedback: "The embedding is the same. The position vectors differ, and so do the sums.",
    sentence: "the dog saw the cat",
  },
};
