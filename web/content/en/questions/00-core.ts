import type { Question } from "../../../features/quiz/questions.ts";
import { bothWays } from "../../both-ways.ts";

export default [
  ...bothWays({
    id: "why-positions",
    chapter: "order",
    stem: "Why must a Transformer be told the position of each token?",
    link: { figure: "order", settings: { preset: "repeated" } },
    options: [
      {
        id: "parallel",
        correct: true,
        text: "It takes in all tokens at once, so a shuffled sentence would look the same.",
        feedback:
          "Attention compares every token with every other, and nothing in that comparison depends on where they stand.",
      },
      {
        id: "forgets",
        text: "It reads one word at a time, and forgets the first ones in a long sentence.",
        feedback:
          "That describes an RNN, which gets order for free from reading in sequence. A Transformer does not read in sequence.",
      },
      {
        id: "meaning",
        text: "Without a position, an embedding could not say what its word means.",
        feedback:
          "The embedding holds the meaning by itself. What it lacks is where the word stands.",
      },
      {
        id: "speed",
        text: "Positions tell attention which distant words to skip, which makes it faster.",
        feedback: "Nothing is skipped: attention compares all pairs, with or without positions.",
      },
    ],
    model:
      "A Transformer processes all tokens in parallel, unlike an RNN, which reads them one after another. Attention alone treats them as a bag, so a shuffled sentence would give each word the same output. Positions must be put into the input for order to count.",
    keyPoints: [
      "It processes all tokens at once, in parallel.",
      "An RNN gets order from reading word by word; a Transformer does not.",
      "Without positions, a shuffled sentence looks the same.",
    ],
  }),
  ...bothWays({
    id: "sinusoid-idea",
    chapter: "heatmap",
    stem: "What is the idea behind the sine and cosine scheme?",
    link: { figure: "waves", settings: {} },
    options: [
      {
        id: "signature",
        correct: true,
        text: "Waves of many frequencies give each position a signature of its own.",
        feedback:
          "One wave repeats, but together they do not. The signature is fixed by a formula, and distances can be read from it.",
      },
      {
        id: "alternate",
        text: "Tokens at even positions get a sine, and those at odd positions a cosine.",
        feedback:
          "Even and odd refer to dimensions, not tokens. Every position gets both sines and cosines.",
      },
      {
        id: "concatenate",
        text: "A sine and a cosine are appended to the embedding, as two extra dimensions.",
        feedback:
          "The position vector has the embedding's size and is added to it. Nothing is appended.",
      },
      {
        id: "frequencies",
        text: "In each pair, the sine turns fast and the cosine turns slowly.",
        feedback:
          "A pair's sine and cosine share one frequency. It is from one pair to the next that the frequency falls.",
      },
    ],
    model:
      "Each pair of dimensions is a sine and a cosine of the position, and each pair has its own frequency, from fast to very slow. Together they give every position a unique signature, computed by a formula with nothing to train. Moving k places always turns each pair by the same angle, so the model can read distances from the vectors.",
    keyPoints: [
      "It uses waves of many different frequencies.",
      "Each position gets a unique signature, fixed by a formula.",
      "The distance between two positions can be read from their vectors.",
    ],
  }),
  ...bothWays({
    id: "learned-how",
    chapter: "learned",
    stem: "How do learned position embeddings work?",
    link: { figure: "lab", settings: { question: "layout" } },
    options: [
      {
        id: "parameters",
        correct: true,
        text: "Each position has a vector of parameters, which training adjusts.",
        feedback:
          "The table starts random and is fitted to the task's data, just like the word embeddings.",
      },
      {
        id: "tuned-waves",
        text: "They use the sine formula, and training picks the best frequencies.",
        feedback: "There is no formula. Every number in the table is a free parameter.",
      },
      {
        id: "per-word",
        text: "The model learns the position at which each word usually appears.",
        feedback:
          "A row belongs to a position, not to a word: row 3 is added to whichever word comes fourth.",
      },
      {
        id: "per-sentence",
        text: "The model works out new position vectors for each sentence it reads.",
        feedback: "After training the table is frozen. Every sentence gets the same rows.",
      },
    ],
    model:
      "The model keeps a table with one vector for each position. Its numbers are trainable parameters: they start random, and gradient descent fits them to the task's data, together with the word embeddings and in the same way. Each row is added to the embedding of the token at that position.",
    keyPoints: [
      "There is a table with one vector for each position.",
      "Its numbers are trainable parameters.",
      "They are fitted to the task's data, like word embeddings.",
    ],
  }),
  ...bothWays({
    id: "learned-where",
    chapter: "learned",
    stem: "Where do learned positions tend to win? Think of an example.",
    link: { figure: "lab", settings: { question: "layout" } },
    options: [
      {
        id: "structure",
        correct: true,
        text: "On data with a fixed, repeating layout, such as forms or medical records.",
        feedback:
          "When each field always sits in the same place, positions that are easy to tell apart help. Source code and legal documents are the other usual examples, though the gain has to be measured case by case.",
      },
      {
        id: "longer",
        text: "On texts much longer than any seen in training, such as a whole novel.",
        feedback: "That is their weak spot: there is no trained row past the training length.",
      },
      {
        id: "translation",
        text: "On translation, where the 2017 paper found them far ahead of sinusoids.",
        feedback: "That paper found a tie: 25.7 BLEU for learned positions and 25.8 for sinusoids.",
      },
      {
        id: "always",
        text: "Everywhere, since a trained table always beats a formula.",
        feedback:
          "No scheme wins everywhere. It depends on the task and on the length of the input.",
      },
    ],
    model:
      "They tend to do well on specialized data with a fixed, repeating structure, where a given position always plays the same part: source code, legal documents or medical records. Training can shape the table to that structure. On ordinary translation they only tie with sinusoids.",
    keyPoints: [
      "The data is specialized, with a fixed or repeating structure.",
      "Training can fit the table to that structure.",
      "An example: source code, legal documents or medical records.",
    ],
  }),
  ...bothWays({
    id: "fixed-long",
    chapter: "learned",
    stem: "What is the fixed scheme's advantage on very long input?",
    link: { figure: "lab", settings: { question: "longer" } },
    options: [
      {
        id: "formula",
        correct: true,
        text: "The formula gives a vector even for positions never seen in training.",
        feedback:
          "A learned table simply ends. But having a vector is not the same as using it well: models trained with sinusoids still get worse past their training length.",
      },
      {
        id: "accuracy",
        text: "It guarantees that the model stays just as accurate at any length of text.",
        feedback:
          "The vectors exist, but accuracy still drops. Trained on 512 tokens, such a model stops gaining about 20 tokens later (Press et al., 2022).",
      },
      {
        id: "grows",
        text: "Its values grow with the position, so distant tokens stand out.",
        feedback:
          "Sines and cosines stay between −1 and 1. Growing values are the flaw of the raw index.",
      },
      {
        id: "cheaper",
        text: "It spares attention from comparing every pair of tokens.",
        feedback: "Attention makes the same N² comparisons with either scheme.",
      },
    ],
    model:
      "The formula can be computed for any position, so there is a vector even for positions that never appeared in training, whereas a learned table ends at its last row. This does not guarantee good results: in practice, models trained with sinusoids still get worse on longer input.",
    keyPoints: [
      "The formula works for positions never seen in training.",
      "A learned table has no trained rows past its length.",
      "Having a vector does not guarantee that the model uses it well.",
    ],
  }),
] satisfies Question[];
