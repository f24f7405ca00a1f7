import type { Attempt } from "../first-tries.ts";
import type { Given } from "./given.ts";

/** For some of the lesson's questions, a wrong answer and how many of the made-up class give it. */
const MISSED = [
  ["why-positions", "b", 5],
  ["sinusoid-idea", "b", 13],
  ["learned-how", "b", 3],
  ["added-size", "1024", 10],
] as const;

export const exampleClass: Attempt<Given>[] = Array.from({ length: 24 }, (_, at) => ({
  student: `${at}`,
  tries: MISSED.map(([id, wrong, count]) =>
    at < count
      ? { id, name: "", isRight: false, response: wrong }
      : { id, name: "", isRight: true },
  ),
}));
