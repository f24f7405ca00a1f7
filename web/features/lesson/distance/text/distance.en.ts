import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Distance",
  title: "Same distance, same angles",
  position: "Position p",
  other: "Position p + k",
  offset: "Distance k",
  product: "Dot product",
  map: "Every position against every other",
  curve: "Similarity against offset",
  rises: "It rises here",
  turn: "An offset of {offset} turns pair {pair} by {angle} rad, wherever it starts.",
  clock: "clock {clock}",
  angle: "angle",
  description:
    "Four clocks, each with a hand for each of two words. From the fastest to the slowest, the second word's hand is {angles} radians from the first's.",
  papers: "These use the original Transformer's clocks, with {dimensions} dimensions.",
  fading: "Does similarity fade?",
  captions: {
    apart: {
      none: "Both words are at one position, so their hands coincide. Give them a distance.",
      one: "“{first}” and “{second}” are neighbours. Drag them along the text: the hands turn, but the angles between them stay the same.",
      other:
        "“{first}” and “{second}” are {count} places apart. Drag them along the text: the hands turn, but the angles between them stay the same.",
    },
    returns:
      "Here similarity does not fade: it starts at {start}, and is back at {peak} by offset {at}.",
    even: "PE({position}) · PE({other}) = {product}, as for any two positions at offset {offset}.",
    odd: "PE({position}) · PE({other}) = {product}. With an odd d the last sine has no cosine, so this varies a little with p.",
    rises: "Similarity falls only overall: it first rises again at offset {rise}.",
    falls: "It has not risen again within these offsets. Add positions to find where it does.",
  },
};

export const questions: QuestionWords = {
  "same-offset": {
    stem: "With an even d, which dot product equals PE(2) · PE(5)?",
    options: {
      offset: {
        text: "PE(40) · PE(43)",
        feedback: "Both have offset 3, and nothing else matters.",
      },
      ratio: { text: "PE(20) · PE(50)", feedback: "The ratio is the same, but the offset is 30." },
      sum: { text: "PE(3) · PE(4)", feedback: "The sum is the same, but the offset is 1." },
      product: {
        text: "PE(1) · PE(10)",
        feedback: "The product is the same, but the offset is 9.",
      },
    },
  },
  monotonic: {
    stem: "The farther apart two positions are, the smaller their dot product, with no exceptions.",
    feedback:
      "It falls only overall. It first rises again at offset 4 for d = 16, 6 for d = 64 and 44 for d = 512.",
  },
  "sine-alone": {
    stem: "Why pair each sine with a cosine? Wouldn't sines alone do?",
    options: {
      rotation: {
        text: "With both, a shift is the same rotation everywhere.",
        feedback:
          "A sine alone does not say whether the wave is rising or falling, so it cannot say where it will be k steps on.",
      },
      odd: {
        text: "The cosines are needed for the tokens at odd positions.",
        feedback: "Every position gets both. Odd and even refer to dimensions.",
      },
      bounded: {
        text: "The cosine keeps the values between −1 and 1.",
        feedback: "A sine stays in that range by itself.",
      },
      same: {
        text: "They would do: the cosine is there only by tradition.",
        feedback:
          "Without it, the dot product would depend on where the two positions are, not only on their offset.",
      },
    },
  },
};
