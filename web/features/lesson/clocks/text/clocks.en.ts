import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Clocks",
  title: "Bits become waves become the table",
  stage: "Show",
  stages: { bits: "1 · Bits", waves: "2 · Waves", table: "3 · Table" },
  descriptions: {
    bits: "Four bits count the positions, the fastest on the left. Each flips half as often as the last.",
    waves: "The bits smooth into waves, each traced by a hand that turns half as fast as the last.",
    table:
      "Each hand's sine and cosine become two coloured cells, and the table fills a row at a time.",
  },
  captions: {
    bits: "Position {position} reads {bits}, fastest bit first. Drag it down, and each bit jumps at its own pace.",
    waves:
      "No more jumps. The first hand comes round every {fastest} positions, and the last every {slowest}. Turn a hand, or drag the position.",
    table: "The framed row is the vector of position {position}: {vector}.",
  },
};

export const questions: QuestionWords = {
  "slow-hand": {
    stem: "What are the slow clocks for?",
    options: {
      laps: {
        text: "Telling apart far positions, where a fast hand has come round again.",
        feedback: "Like an hour hand, which tells 1:05 from 2:05.",
      },
      neighbours: {
        text: "Telling apart neighbouring positions.",
        feedback: "Between neighbours a slow hand hardly moves. That is the fast hands' job.",
      },
      meaning: {
        text: "Holding the meaning of the word.",
        feedback: "No clock depends on the word. Meaning is in the embedding.",
      },
    },
  },
};
