import { expect, test, vi } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { loadEngine } from "../../web/engine/load.ts";
import { jobsOf } from "../../web/features/experiments/comparison.ts";
import { measurementsAsCsv } from "../../web/features/experiments/lab/exports.ts";
import { outcomesOf, stepOf } from "../../web/features/experiments/outcomes.ts";
import { createRunner } from "../../web/runtime/jobs/runner.ts";
import { dataFile, engine } from "./helpers.ts";

const entrant = (id, options) => ({ id, label: id, options: { scheme: id, ...options } });
const comparison = {
  entrants: [entrant("learned"), entrant("rope")],
  seeds: [0, 1],
  steps: 20,
  shared: { task: "previous", length: 6, width: 8 },
};

function runToEnd(given, milliseconds = Infinity) {
  const runner = createRunner(engine);
  const runs = jobsOf(given).map((plan, id) => {
    runner(id, { action: "start", kind: "entrantRun", plan });
    for (;;) {
      const { value } = runner(id, { action: "advance", milliseconds, untilCheckpoint: Infinity });
      runner(id, { action: "ask", query: "probe", argument: { sequence: "123" } });
      if (!value.isDone) continue;
      runner(id, { action: "stop" });
      return value.snapshot;
    }
  });
  return outcomesOf(engine.spread, given, runs);
}

function accuracyAlone(options) {
  const run = engine.experiment({ ...comparison.shared, ...options });
  run.train(20);
  return run.accuracy();
}

test("slicing and probing do not change a comparison's numbers", () => {
  const whole = runToEnd(comparison);
  expect(runToEnd(comparison, 0)).toEqual(whole);
  const alone = [0, 1].map((seed) => accuracyAlone({ scheme: "rope", seed }));
  expect(whole[1].curve.at(-1).accuracy).toEqual({
    min: Math.min(...alone),
    max: Math.max(...alone),
    median: (alone[0] + alone[1]) / 2,
  });
});

test("two variants of one scheme race, each with its own numbers", () => {
  const variants = [{ base: 2 }, { base: 1e4, causal: true }].map((options) => ({
    scheme: "sinusoidal",
    ...options,
  }));
  const entrants = variants.map((options, at) => entrant(`variant ${at}`, options));
  const outcomes = runToEnd({ ...comparison, entrants, seeds: [0] });
  expect(outcomes.map(({ entrant }) => entrant.id)).toEqual(["variant 0", "variant 1"]);
  expect(outcomes.map(({ curve }) => curve.at(-1).accuracy.median)).toEqual(
    variants.map(accuracyAlone),
  );
  expect(outcomes[0].curve).not.toEqual(outcomes[1].curve);
});

test("a comparison exports the very rows that it was released with", async () => {
  const released = {
    entrants: ["sinusoidal", "rope", "lstm"].map((scheme) => entrant(scheme)),
    seeds: [3, 4],
    steps: 25,
    shared: { task: "previous", length: 6, width: 8 },
  };
  const csv = measurementsAsCsv(localeFor("en"), released, runToEnd(released));
  const rowsOf = (text) =>
    text
      .trim()
      .split(/\r?\n/)
      .map((row) => row.split(",").slice(0, 8));
  expect(rowsOf(await csv.text())).toEqual(rowsOf(String(dataFile("released/lab-results.csv"))));
});

test.each(["previous", "reverse", "form", "text"])("the shortest `%s` runs to its end", (task) => {
  const [outcome] = runToEnd({ ...comparison, shared: { task, length: 2, width: 8 } });
  expect(outcome.byLength.at(-1).length).toBe(8);
});

test("a table with no row past the training length is scored as far as it goes", () => {
  const table = engine.table({ scheme: "binary", positions: 6, dimensions: 8 });
  const [outcome] = runToEnd({ ...comparison, entrants: [entrant("table", { table })] });
  expect([outcome.byLength.map(({ length }) => length), outcome.unseen]).toEqual([
    [3, 6],
    undefined,
  ]);
});

test("a diverged run reports its step and holds no NaN", () => {
  const outcomes = runToEnd({ ...comparison, shared: { ...comparison.shared, learningRate: 100 } });
  for (const { divergedAt } of outcomes) expect(divergedAt).toBeGreaterThan(0);
  JSON.stringify(outcomes, (_, value) => {
    expect(value).not.toBeNaN();
    return value;
  });
});

test("a merge holds what every seed has reached, and one diverged seed ends its entrant", () => {
  const run = (accuracies, divergedAt) => ({
    curve: accuracies.map((accuracy, at) => ({ step: 10 * at, length: 6, accuracy, loss: 1 })),
    byLength: [],
    byPosition: [],
    divergedAt,
  });
  const runs = [run([0, 0.5, 1, 1]), run([0, 1, 1]), run([0, 0, 1]), run([0], 4)];
  const outcomes = outcomesOf(engine.spread, comparison, runs);
  expect(outcomes[0].curve.map(({ accuracy }) => accuracy.median)).toEqual([0, 0.75, 1]);
  expect(outcomes[0].solvedAt).toEqual({ min: 10, median: 15, max: 20 });
  expect(outcomes[1]).toMatchObject({ divergedAt: 4, curve: [{ step: 0 }] });
  expect(outcomes[1].solvedAt.min).toBe(Infinity);
  expect(stepOf(outcomes)).toBe(20);
  expect(stepOf(outcomesOf(engine.spread, comparison, runs.slice(0, 2)))).toBe(0);
});

test("after 200 starts and resets, WebAssembly memory has not grown", {
  tags: ["full"],
}, async () => {
  const instantiate = vi.spyOn(WebAssembly, "instantiate");
  const runner = createRunner(await loadEngine());
  const { exports } = await instantiate.mock.results[0].value;
  const memory = Object.values(exports).find((each) => each instanceof WebAssembly.Memory);
  const plans = jobsOf({ ...comparison, shared: { task: "previous", length: 16 } });
  const cycle = () => {
    for (const [id, plan] of plans.entries()) {
      runner(id, { action: "start", kind: "entrantRun", plan });
      const reply = runner(id, { action: "advance", milliseconds: Infinity, untilCheckpoint: 1 });
      expect(reply.value).toMatchObject({ checkpoints: 1, isDone: false });
    }
    for (const id of plans.keys()) runner(id, { action: "stop" });
  };
  cycle();
  const size = memory.buffer.byteLength;
  for (let round = 0; round < 200; round++) cycle();
  expect(memory.buffer.byteLength).toBe(size);
});
