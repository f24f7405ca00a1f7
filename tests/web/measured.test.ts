import { expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { settled } from "../../web/engine/diagnosis.ts";
import { homeworkReport } from "../../web/features/checker/homework-report.ts";
import { dataFile, expectClose, problemIn } from "./helpers.ts";
import { angle, cells, check, npy, toBits, verdictOf, wave } from "./homework.ts";

const sample = (name) => dataFile(`reported/${name}`);
const report = (checked, language = "en") => homeworkReport(localeFor(language), checked);
const words = (checked, language) => JSON.stringify(report(checked, language));

test.each(Object.entries(JSON.parse(sample("expected.json"))))("%s", (name, expected) => {
  const { verdict, kinds = [], family, frequencies = [], grid, slopes, base, asTable } = expected;
  const checked = check(sample(name), { base });
  const { measured } = checked.diagnosis;
  expect(verdict.split("|")).toContain(checked.diagnosis.verdict);
  expect(checked.diagnosis.kinds).toEqual(expect.arrayContaining(kinds));
  if (family) expect([measured.family, measured.grid]).toEqual([family, grid]);
  if (slopes) expectClose(measured.slopes, slopes, 1e-6);
  for (const [pair, frequency] of frequencies.entries())
    expect(Math.abs(measured.frequencies[pair] / frequency - 1)).toBeLessThan(0.02);
  if (asTable) expect(verdictOf(sample(name), { expect: "table" })[0]).toBe(asTable);
  for (const language of ["en", "pt-BR"])
    expect(words(checked, language)).not.toMatch(/\{\w+\}|NaN|undefined|Infinity/);
});

test.each([
  ["subtracted.npz", { action: "subtracts" }],
  ["multiplied.npz", { action: "multiplies" }],
  ["input-dropped.npz", { action: "drops" }],
  ["not-reinterleaved.npz", { inputPairing: "adjacent", outputPairing: "half-split" }],
  ["right-but-rounded.npz", { family: "rotation", action: "turns", bits: 11 }],
])("what %s does to its input is measured", (name, measured) => {
  expect(check(sample(name)).diagnosis.measured).toMatchObject(measured);
});

const paper = (i) => angle(1, i, 32);
const tableAt = (frequency, round = (value) => value) =>
  cells(40, 32, (p, j) => round(wave(j, p * frequency(j >> 1))));
const fileOf = (rows) => npy([rows.length, rows[0].length], rows.flat());

test.each([
  ["mistake positions-scaled", (i) => 2 * Math.PI * paper(i)],
  ["mistake other-base positions-scaled", (i) => 3 * angle(1, i, 32, 500)],
  ["mistake rounded-frequencies", (i) => toBits(paper(i), 8)],
  ["depends linear-scaling", (i) => paper(i) / 4],
  ["convention backwards", (i) => -paper(i)],
  ["unrecognized", (i) => 1 / (i + 1)],
])("%s, with every frequency measured", (expected, frequency) => {
  const file = fileOf(tableAt(frequency));
  expect(verdictOf(file).join(" ")).toBe(expected);
  const ratios = check(file).diagnosis.measured.frequencies.map((found, i) => found / frequency(i));
  expectClose(ratios.map(Math.abs), Array(16).fill(1), 1e-3);
});

test("frequencies with no name are told as runs, and get no advice that does not fit", () => {
  const said = words(check(fileOf(tableAt((i) => paper(i) / (i < 9 ? 1 : 8)))));
  expect(said).toMatch(/Pairs 0–8 have the paper's.*Pairs 9–15 are 8 times slower.*differ: 18–31/);
  expect(said).not.toMatch(/dropout|learned/);
});

test("a grid that uses one axis twice is not taken for a learned table", () => {
  const row = (patch, j) =>
    Math.sin((patch % 8) * angle(1, j % 8, 16) + ((j >> 3) % 2) * (Math.PI / 2));
  const said = words(check(fileOf(cells(64, 32, row))));
  expect(said).toMatch(/Rows 0 and 8 are equal.*one axis used twice/);
  expect(said).not.toMatch(/learned/);
});

test("one wrong cell takes a measured convention's verdict away", () => {
  const rows = tableAt((i) => paper(i) / 4);
  rows[33][4] += 0.001;
  expect(verdictOf(fileOf(rows), { expect: "rope" })).toEqual(["unrecognized"]);
});

test("a verdict that depends has both readings, and a purpose settles it", () => {
  const file = sample("cosine-twice.csv");
  const { diagnosis } = check(file);
  expect([0, 1].map((at) => settled(diagnosis, at).verdict)).toEqual(["correct", "mistake"]);
  expect(verdictOf(file, { expect: "rope" })).toEqual(["correct", "rope-cache"]);
  expect(verdictOf(file, { expect: "table" })).toEqual(["mistake", "cosine-only"]);
  expect(verdictOf(sample("exponent-halved.csv"), { expect: "table" })).toEqual([
    "mistake",
    "exponent-halved",
  ]);
  expect(verdictOf(sample("right-but-rounded.npz"), { expect: "table" })[0]).toBe("mistake");
});

test("the mistake is told before the convention", () => {
  const { findings } = report(check(sample("positions-doubled.npz")));
  expect(findings.map(({ name }) => name)).toEqual([
    "Every angle is multiplied by 2",
    "Pairs across the halves",
  ]);
});

test("a grid is judged along each of its axes", () => {
  const grid = (d) =>
    fileOf(
      cells(21, 32, (p, j) => wave(j, angle(j < 16 ? Math.floor(p / 7) : p % 7, (j % 16) >> 1, d))),
    );
  expect(check(grid(16)).diagnosis).toMatchObject({
    verdict: "convention",
    measured: { grid: [3, 7] },
  });
  expect(verdictOf(grid(32))).toEqual(["mistake", "exponent-halved", "grid"]);
});

test("ALiBi is read with any number of heads, under a mask, and not with its sign flipped", () => {
  const slopes = [2, 4, 6, 8, 1, 3].map((power) => 2 ** -power);
  const bias = (score) =>
    npy(
      [1, 6, 9, 9],
      slopes.flatMap((slope) => cells(9, 9, (query, key) => slope * score(query - key)).flat()),
    );
  const masked = bias((distance) => (distance < 0 ? Number.NEGATIVE_INFINITY : -distance));
  expect(verdictOf(masked)).toEqual(["convention", "alibi"]);
  expect(verdictOf(bias(Math.abs))).toEqual(["mistake", "bias-sign"]);
  expect(problemIn(() => check(bias((distance) => -(distance ** 2)))).code).toBe("not_a_matrix");
});
