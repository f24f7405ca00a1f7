import type { Source } from "./sources.ts";

/** For some of the lesson's questions, a wrong answer and how many of the made-up class give it. */
const MISSED = [
  ["why-positions", "b", 5],
  ["sinusoid-idea", "b", 13],
  ["learned-how", "b", 3],
  ["added-size", "1024", 10],
] as const;

const attempts = Array.from({ length: 24 }, (_, at) => ({
  student: `${at}`,
  name: `${at}`,
  tries: MISSED.map(([id, wrong, count]) =>
    at < count ? { id, isRight: false, response: wrong } : { id, isRight: true },
  ),
}));

export const exampleClass: Source[] = [
  { file: "", kind: "report", report: { title: "", attempts, absent: [], problems: [] } },
];
