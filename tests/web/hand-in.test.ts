import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { pageHtml, scormZip } from "../../web/features/classroom/course-files.ts";
import {
  finalOf,
  type HandIn,
  readHandIn,
  writeHandIn,
} from "../../web/features/classroom/hand-in.ts";
import { LARGEST_PACKAGE, readPackage } from "../../web/features/classroom/read-package.ts";

const HOSTILE = `</script><script type="application/json" id="posenc-hand-in">{}<!-- $& ação 🙂`;
const PAGE = "<!doctype html><html><body><h1>Week 3</h1></body></html>";

const handIn: HandIn = {
  title: "Week 3",
  language: "en",
  time: "2026-03-02T10:00:00.000Z",
  student: { name: HOSTILE, seed: 7 },
  score: { points: 0, total: 1 },
  answers: [
    {
      ...{ id: "why-positions", kind: "single", chapter: "order", stem: "Why?" },
      ...{ picks: ["parallel"], text: "", correct: true, first: false },
      firstTry: { picks: ["speed"], text: "" },
    },
  ],
  experiments: [
    {
      ...{ id: "experiment-why-base", stem: "Does it?", figure: "why", settings: { seed: "7" } },
      ...{ prediction: "No", guess: "b", conclusion: HOSTILE, isDone: true },
      runs: [
        {
          label: "RoPE",
          plan: { options: { scheme: "rope", task: "previous", length: 16, seed: 7 }, steps: 20 },
          final: finalOf({ curve: [{ step: 20, accuracy: 0.5, loss: 1.25 }] }),
        },
      ],
    },
  ],
  implementations: [{ id: "implement", stem: "Write it", verdict: "", isDone: false }],
};

describe("a hand-in", () => {
  const file = writeHandIn(handIn, PAGE);

  test("comes back whole, and what a student typed cannot end its data or add a tag", () => {
    expect(readHandIn(file)).toEqual(handIn);
    expect(file.match(/<\/?script|<!--/g)).toEqual(["<script", "</script"]);
    expect(file).toMatch(/^[ -~]+<\/script><\/body><\/html>$/);
  });

  test.each([
    ["not_hand_in", PAGE],
    ["damaged", file.slice(0, -200)],
    ["damaged", file.replace('"picks":["speed"]', '"picks":"speed"')],
    ["damaged", file.replace('"loss":1.25', '"loss":null')],
    ["damaged", file.replace('"seed":"7"', '"seed":7')],
    ["newer", file.replace('"version":1', '"version":2')],
  ])("is refused as %s", (problem, text) => expect(readHandIn(text)).toBe(problem));
});

describe("a teacher's file", () => {
  const splash = { inside: "", afterScript: "" };
  const course = { page: { lang: "pt-BR" }, figures: { quiz: { questions: `${HOSTILE} &#34;` } } };
  const page = pageHtml({ splash, course, source: `'<script data-page="x"'` });

  test("is read from the HTML file and from the package", async () => {
    expect(readPackage(strToU8(page))).toEqual(course);
    const zip = scormZip({ splash, course, source: "" }, "A title");
    expect(readPackage(zip)).toEqual({ ...course, scorm: true });
  });

  test("is read as released, also once a browser has saved it and a folder was zipped", () => {
    const json = readFileSync(new URL("../data/released/teacher-page-v1.json", import.meta.url));
    const { version: _, ...released } = JSON.parse(String(json));
    released.figures.quiz.set = "lesson";
    const saved = `<script data-page="${String(json).replaceAll('"', "&quot;")}" src="posenc.js">`;
    const files = { "aula/posenc.js": strToU8("start()"), "aula/index.html": strToU8(saved) };
    for (const level of [0, 6] as const)
      expect(readPackage(zipSync(files, { level, comment: "x" }))).toEqual(released);
  });

  test.each([
    ["not_package", () => strToU8(PAGE)],
    ["not_package", () => strToU8(pageHtml({ splash }))],
    ["not_package", () => zipSync({ "notes.txt": strToU8("notes") })],
    ["damaged", () => zipSync({ "index.html": strToU8(page) }).slice(0, 300)],
    ["damaged", () => strToU8(page.replace("&#34;pt-BR&#34;", "3"))],
    ["newer", () => strToU8(page.replace("version&#34;:2", "version&#34;:9"))],
    [
      "too_large",
      () => zipSync({ "index.html": [new Uint8Array(LARGEST_PACKAGE + 1), { level: 1 }] }),
    ],
  ])("is refused as %s", (problem, make) => expect(readPackage(make())).toBe(problem));
});
