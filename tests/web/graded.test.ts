import { expect, test } from "vitest";
import { readHandIn, writeHandIn } from "../../web/features/classroom/hand-in.ts";
import { readQuestionFile } from "../../web/features/classroom/question-files/read.ts";
import { latestInteractions } from "../../web/features/classroom/scorm/interactions.ts";
import { check, respond } from "../../web/features/quiz/progress.ts";
import { resultOf, scoreOf } from "../../web/features/quiz/score.ts";
import { readWeights, weighted } from "../../web/features/quiz/weights.ts";
import { handedIn, judged, withHandIn } from "../../web/features/quiz/work/handed-in.ts";
import { dated, merge, mergeChanges } from "../../web/features/quiz/work/merge.ts";
import { readProgress, writeProgress } from "../../web/features/quiz/work/saved-progress.ts";
import { fileNamed } from "../../web/ui/controls/exports.ts";
import { dataFile } from "./helpers.ts";

const { questions } = readQuestionFile("One {#1}\n\nTwo {#=2 =%50%4}\n\nThree {#3}");
const [one, two, three] = questions;
const typed = (work, question, text, now) => dated(work, respond(work, question, { text }), now);
const handIn = (work) => withHandIn(work, judged(work, questions));
const pointsOf = (work) => scoreOf(questions, handedIn(work)).points;

test("the latest answer of either copy is the one that is handed in", () => {
  const phone = typed(typed(new Map(), one, "7", 1), two, "2", 4);
  const laptop = typed(typed(new Map(), one, "1", 2), two, "9", 3);
  expect([merge(phone, laptop), merge(laptop, phone)].map(handIn).map(pointsOf)).toEqual([2, 2]);
});

test("neither a later draft nor a second hand-in changes the mark", () => {
  const base = typed(new Map(), one, "1", 1);
  const first = readProgress(writeProgress(dated(base, handIn(base), 2)));
  const better = typed(typed(base, two, "2", 8), three, "3", 9);
  const second = dated(better, handIn(better), 10);
  const merged = [
    merge(first, better),
    merge(better, first),
    merge(first, second),
    mergeChanges(base, first, second),
    handIn(typed(first, two, "2", 11)),
  ];
  expect(merged.map(pointsOf)).toEqual([1, 1, 1, 1, 1]);
});

test("a first try from before the quiz was graded does not count", () => {
  const tried = check(typed(new Map(), one, "7", 1), one);
  expect(pointsOf(handIn(merge(tried, typed(new Map(), one, "1", 2))))).toBe(1);
});

test("weights multiply whole and partial credit", () => {
  const asked = weighted(questions, `${one.id}:0,5, ${two.id}: 3`);
  const work = judged(typed(typed(new Map(), one, "1", 1), two, "4", 2), asked);
  expect(scoreOf(asked, work)).toMatchObject({ points: 0.5 + 1.5, possible: 0.5 + 3 + 1 });
  expect(resultOf(asked, work, 45)).toMatchObject({ percent: 44.44, passed: false });
  expect(readWeights("a:0 b:-1 c d:2,e:1.5").refused).toEqual(["a:0", "b:-1", "c"]);
});

test("a draft is reported without a result or a key, and a withdrawn one is emptied", () => {
  const entries = latestInteractions(questions, typed(new Map(), two, "2", 1), false, 2);
  const values = (field) => entries.map((entry, at) => entry[`cmi.interactions.${at}.${field}`]);
  expect(values("student_response")).toEqual(["2", ""]);
  expect(values("result")).toEqual(["neutral", "neutral"]);
  expect(JSON.stringify(entries)).not.toContain("correct");
});

test("a sealed hand-in shows no mark in its text, and reads back whole", () => {
  const data = {
    ...{ title: "Lição", language: "pt-BR", time: "2026-03-01T10:00:00.000Z" },
    ...{ student: { name: "李雷", email: "li@example.com" }, score: { points: 1, total: 2 } },
    ...{ answers: [], experiments: [], implementations: [] },
  };
  const file = writeHandIn(data, "", true);
  expect(file).not.toContain("points");
  expect(readHandIn(file)).toMatchObject(data);
});

test("the stored samples of graded work open", () => {
  const work = readProgress(String(dataFile("released/progress-v2-graded.json")));
  expect(handedIn(work).get("same-word")).toMatchObject({ picks: ["false"], first: true });
  expect(readHandIn(String(dataFile("released/hand-in-v1-sealed.html")))).toMatchObject({
    student: { name: "李雷", email: "li@example.com" },
    answers: [{ id: "same-word", weight: 2, first: true }],
  });
});

test.each([
  ["João: Lição 3/4", "joao-licao-3-4"],
  ["Андрей Йорданов", "андрей-йорданов"],
  ["李雷 ガイド", "李雷-ガイド"],
  ["अर्जुन 김민준", "अर्जुन-김민준"],
  ["../\u202e?", "posenc"],
])("the file of %s", (words, name) => expect(fileNamed(words, "zip")).toBe(`${name}.zip`));
