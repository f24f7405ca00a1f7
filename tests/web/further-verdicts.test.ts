import { expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { loadEngine } from "../../web/engine/load.ts";
import {
  flawOf,
  verdictOf as inventVerdict,
} from "../../web/features/experiments/invent/experiment.ts";
import { snippetOf } from "../../web/features/experiments/lab/snippets.ts";
import { handsOf } from "../../web/features/experiments/stretch/hands.ts";
import { sourcesOf } from "../../web/features/experiments/task-picture.ts";
import { verdictOf } from "../../web/features/experiments/why/experiment.ts";

const english = localeFor("en");
const spread = (value) => ({ median: value, min: value, max: value });
const outcomes = (results) =>
  Object.entries(results).map(([id, [accuracy, steps = Infinity]]) => ({
    entrant: { id, label: id },
    curve: [{ step: 300, accuracy: spread(accuracy) }],
    solvedAt: spread(steps),
  }));

test.each([
  ["join", { usual: [1, 100], other: [1, 60] }, "c"],
  ["join", { usual: [1, 200], other: [1, 60] }, "b"],
  ["join", { usual: [0.95, 300], other: [0.94] }, "c"],
  ["scale", { usual: [1, 90], other: [0.24] }, "a"],
  ["cosine", { usual: [0.5], other: [0.52] }, "c"],
  ["base", { one: [0.2], two: [1, 80], hundred: [1, 60], usual: [1, 90], huge: [1, 150] }, "c"],
  ["base", { one: [0.2], two: [0.3], hundred: [1, 60], usual: [1, 90], huge: [1, 150] }, "b"],
  ["base", { one: [0.2], two: [1, 80], hundred: [1, 60], usual: [0.3], huge: [1, 150] }, undefined],
  ["mask", { usual: [0.23], shallow: [0.36], deep: [0.93] }, "b"],
  ["mask", { usual: [0.23], shallow: [0.36], deep: [0.4] }, "a"],
])("the verdict on %s follows from %j", (question, results, borneOut) => {
  const verdict = verdictOf(english, question, outcomes(results));
  expect(verdict.borneOut).toBe(borneOut);
  for (const id of Object.keys(results)) expect(verdict.sentences.join(" ")).toContain(`${id} (`);
});

test("95% is named only where speed is the question", () => {
  const said = (question, results) =>
    verdictOf(english, question, outcomes(results)).sentences.join(" ");
  expect(said("mask", { usual: [0.23], shallow: [0.36], deep: [0.93] })).not.toContain("95%");
  expect(said("join", { usual: [1, 100], other: [1, 60] })).toContain("Reached 95%");
});

test.each([
  [[0.54], [0.3], undefined],
  [[0.3], [0.54], undefined],
  [[1, 100], [1, 260], "a"],
  [[1, 200], [1, 260], "c"],
  [[0.54], [1, 260], "b"],
])("an invention at %j wins against %j only by the stated rule", (own, sinusoidal, borneOut) => {
  const verdict = inventVerdict(english, outcomes({ own, sinusoidal, learned: [1, 60] }), "large");
  expect(verdict.borneOut).toBe(borneOut);
  expect(verdict.sentences.at(-1).includes("so large")).toBe(borneOut !== "a");
});

test.each([
  ["p", "large"],
  ["100 * sin(p * j)", "large"],
  ["(p % 4) / 4", "shared"],
  ["sin(p * j) / 50", "small"],
  ["sin(p / 10000**(j/d) + j)", "alike"],
])("the advice on %s is about %s vectors", async (formula, flaw) => {
  const engine = await loadEngine();
  const rows = engine.table({ scheme: "formula", formula, positions: 16, dimensions: 32 });
  expect(flawOf(engine, rows)).toBe(flaw);
});

test.each([
  ["sen(pos × 1e-2) ^ 2", "math.sin(p * 1e-2) ** 2"],
  ["np.where(j % 2, π, ln(e))", "np.where(j % 2, math.pi, math.log(math.e))"],
  ["max(p, 1) if not j or i else xor(p, j)", "max(p, 1) if not j or i else np.bitwise_xor(p, j)"],
])("the snippet of %s is that formula, in Python", (formula, python) => {
  for (const library of ["NumPy", "PyTorch"])
    expect(snippetOf(library, "formula", formula)).toContain(`d, n):\n    return ${python}\n`);
});

test("a task's picture wires each answer to where the engine takes it from", async () => {
  const engine = await loadEngine();
  const previous = sourcesOf(engine, { task: "previous", length: 16, tested: 128 });
  expect(previous).toEqual([undefined, ...Array(127).keys()]);
  expect(sourcesOf(engine, { task: "reverse", length: 12 })).toEqual(
    [...Array(12).keys()].reverse(),
  );
  expect(sourcesOf(engine, { task: "above", length: 25, tested: 49 })[24]).toBe(17);
  expect(sourcesOf(engine, { task: "form", length: 16 }).sort((a, b) => a - b)).toEqual([
    ...Array(16).keys(),
  ]);
});

test("a hand is lost only if it never went round, and now goes further", async () => {
  const engine = await loadEngine();
  const lost = (scaling, factor) =>
    handsOf(engine, scaling, factor)
      .map(({ isLost }) => Number(isLost))
      .join("");
  for (let factor = 2; factor <= 8; factor++)
    expect(["none", "linear", "ntk", "yarn"].map((scaling) => lost(scaling, factor))).toEqual([
      "0111",
      "0000",
      "0110",
      "0000",
    ]);
  expect(lost("none", 1)).toBe("0000");
});
