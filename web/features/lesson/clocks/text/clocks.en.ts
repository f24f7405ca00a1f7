import type { QuestionWords } from "../../../../content/question-bank.ts";

export default {
  shortName: "Clocks",
  title: "A position, read on four clocks",
  stage: "Show",
  stages: { clocks: "Clocks", waves: "Waves", table: "Table", bits: "Bits" },
  speed: "{speed} rad per position",
  descriptions: {
    clocks:
      "Four clocks, each with one hand. At each position the first hand turns 1 radian, and every other turns half as far as the one before.",
    waves:
      "Each hand's sine, drawn position by position, is a wave. A slower hand draws a longer wave.",
    table:
      "Each hand's sine and cosine become two coloured cells, and the table fills a row at a time.",
    bits: "Four bits count the positions, the fastest on the left. Each flips half as often as the last.",
  },
  captions: {
    clocks:
      "Clock {clock} turns {speed} rad at each position. At position {position}, its hand is at {position}\u00a0×\u00a0{speed}\u00a0=\u00a0{angle} rad: the sine is {sine} and the cosine {cosine}. These two numbers go into the vector.",
    waves:
      "Each hand's sine draws a wave, with no jumps. The first repeats about every {fastest} positions, and the last about every {slowest}.",
    table: "The outlined row is the vector of position {position}: {vector}.",
    bits: "Position {position} reads {bits}, fastest bit first. Like the clocks, each bit is half as fast as the last, but it jumps.",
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
