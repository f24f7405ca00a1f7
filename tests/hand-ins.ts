import { writeHandIn } from "../web/features/classroom/hand-in.ts";

/** The lesson's first question, answered with this wrong option. */
export const missed = (option) => ({
  ...{ id: "why-positions", kind: "single", chapter: "order", stem: "Why?" },
  ...{ picks: [option], text: "", first: false, correct: false },
});

export const handInOf = (name, parts = {}) =>
  writeHandIn(
    {
      ...{ title: "Week 3", language: "en", time: "2026-03-02T10:00:00.000Z" },
      ...{ student: { name }, score: { points: 0, total: 1 } },
      ...{ answers: [missed("speed")], experiments: [], implementations: [], ...parts },
    },
    "<!doctype html><html><body></body></html>",
  );
