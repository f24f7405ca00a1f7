import { expect, test, vi } from "vitest";
import { contents } from "../../web/content/index.ts";
import { localeFor } from "../../web/content/locale.ts";
import { verdictOf } from "../../web/figures/lab/verdicts.ts";
import { createRunner } from "../../web/jobs/runner.ts";
import { loadEngine } from "../../web/library.ts";
import { recordLength } from "../../web/text/alphabet.ts";
import { engine, problemIn } from "./helpers.ts";

const plan = {
  schemes: ["learned", "rope"],
  seeds: [0, 1],
  steps: 20,
  shared: { task: "previous", length: 6, width: 8 },
};

function runToEnd(given, milliseconds) {
  const runner = createRunner(engine);
  runner({ action: "start", kind: "comparison", plan: given });
  for (;;) {
    const { snapshot, reached } = runner({
      action: "advance",
      milliseconds,
      stopAtMark: false,
    }).value;
    runner({
      action: "ask",
      query: "probe",
      argument: { sequence: "123", scheme: "rope", layer: 0, head: 0 },
    });
    if (reached !== "end") continue;
    runner({ action: "stop" });
    return snapshot;
  }
}

test("the default model has the twin's parameters, and a table for 16 positions", () => {
  const block = 2 * 64 + (32 * 96 + 96) + (32 * 32 + 32) + (32 * 64 + 64) + (64 * 32 + 32);
  expect(engine.experiment({ scheme: "learned" }).parameterCount).toBe(
    10 * 32 + 16 * 32 + block + 64 + 330,
  );
});

test("slicing and probing do not change a comparison's numbers", () => {
  const whole = runToEnd(plan, Infinity);
  expect(runToEnd(plan, 0)).toEqual(whole);
  const alone = [0, 1].map((seed) => {
    const run = engine.experiment({ ...plan.shared, scheme: "rope", seed });
    run.train(20);
    return run.accuracy();
  });
  expect(whole.outcomes[1].curve.at(-1).accuracy).toEqual({
    min: Math.min(...alone),
    max: Math.max(...alone),
    median: (alone[0] + alone[1]) / 2,
  });
});

test.each(["previous", "reverse", "form", "text"])("the shortest `%s` runs to its end", (task) => {
  const { outcomes } = runToEnd({ ...plan, shared: { task, length: 2, width: 8 } }, Infinity);
  expect(outcomes[0].byLength.at(-1).length).toBe(8);
});

test("a diverged run reports its step and holds no NaN", () => {
  const snapshot = runToEnd({ ...plan, shared: { ...plan.shared, learningRate: 100 } }, Infinity);
  for (const { divergedAt } of snapshot.outcomes) expect(divergedAt).toBeGreaterThan(0);
  JSON.stringify(snapshot, (_, value) => {
    expect(value).not.toBeNaN();
    return value;
  });
});

test("text is scored on a part that training never saw", () => {
  const run = engine.experiment({
    scheme: "rope",
    task: "text",
    text: "ab".repeat(400) + "cd".repeat(100),
  });
  expect(run.train(100)).toBeLessThan(0.05);
  expect(run.evaluate().loss).toBeGreaterThan(1);
  expect(run.predict("aba")).toEqual({ answers: ["b", "a", "b"], targets: ["b", "a", undefined] });
  expect(problemIn(() => run.predict("xyz")).code).toBe("unknown_symbols");
});

test("a text trains alike however it was saved, with any number of different characters", () => {
  const lossOn = (text) => engine.experiment({ scheme: "none", task: "text", text }).train(2);
  const clean = "ação é\n".repeat(60);
  expect(lossOn(`\ufeff${clean.normalize("NFD").replaceAll("\n", "\r\n")}`)).toBe(lossOn(clean));
  expect(
    lossOn(String.fromCodePoint(...Array.from({ length: 900 }, (_, at) => 0x1f300 + at))),
  ).toBeGreaterThan(0);
  expect(lossOn("a".repeat(900))).toBeGreaterThan(0);
  expect(problemIn(() => lossOn("")).code).toBe("too_little_text");
  expect(problemIn(() => lossOn("a".repeat(200_001))).code).toBe("too_many_characters");
});

test.each(Object.keys(contents))(
  "the %s samples are long enough, and their records line up",
  (language) => {
    const { samples } = contents[language].strings;
    expect(Object.values(samples).map(recordLength)).toEqual([1, 1, 16]);
    for (const text of Object.values(samples))
      expect(
        engine.experimentBytes({ scheme: "none", task: "text", text, length: 64 }),
      ).toBeGreaterThan(0);
  },
);

test("a disposed experiment refuses calls, and can be disposed again", () => {
  const run = engine.experiment({ scheme: "none" });
  run.dispose();
  run.dispose();
  expect(problemIn(() => run.train(1)).code).toBe("disposed");
});

test("after 200 starts and resets, WebAssembly memory has not grown", async () => {
  const instantiate = vi.spyOn(WebAssembly, "instantiate");
  const runner = createRunner(await loadEngine());
  const { exports } = await instantiate.mock.results[0].value;
  const memory = Object.values(exports).find((each) => each instanceof WebAssembly.Memory);
  const cycle = () => {
    runner({
      action: "start",
      kind: "comparison",
      plan: { ...plan, shared: { task: "previous", length: 16 } },
    });
    expect(
      runner({ action: "advance", milliseconds: Infinity, stopAtMark: true }).value.reached,
    ).toBe("mark");
    runner({ action: "stop" });
  };
  cycle();
  const size = memory.buffer.byteLength;
  for (let round = 0; round < 200; round++) cycle();
  expect(memory.buffer.byteLength).toBe(size);
});

const outcome = (scheme, accuracy, steps, unseen = 0) => ({
  scheme,
  curve: [{ accuracy: { median: accuracy } }],
  solvedAt: { median: steps },
  unseen: { accuracy: { median: unseen } },
});

test.each([
  [
    "positions",
    [
      outcome("none", 0.2, Infinity),
      outcome("sinusoidal", 1, 90),
      outcome("learned", 1, 60),
      outcome("lstm", 0.5, Infinity),
    ],
    "a",
    /scored 20%.*only 50%/,
  ],
  [
    "positions",
    [
      outcome("none", 1, 70),
      outcome("sinusoidal", 1, 90),
      outcome("learned", 1, 60),
      outcome("lstm", 1, 50),
    ],
    "c",
    /surprisingly/,
  ],
  [
    "layout",
    [outcome("sinusoidal", 1, 50), outcome("learned", 1, 200), outcome("random", 1, 200)],
    "a",
    /Surprisingly, sinusoids/,
  ],
  [
    "layout",
    [outcome("sinusoidal", 0.5, Infinity), outcome("learned", 1, 60), outcome("random", 1, 300)],
    "b",
    /ran out of steps.*learning the table did help/,
  ],
  [
    "layout",
    [
      outcome("sinusoidal", 0.5, Infinity),
      outcome("learned", 0.5, Infinity),
      outcome("random", 1, 300),
    ],
    undefined,
    /Neither/,
  ],
  [
    "longer",
    [
      outcome("sinusoidal", 1, 90, 0.97),
      outcome("learned", 1, 60, 0.1),
      outcome("rope", 1, 50, 0.4),
    ],
    "b",
    /sinusoids held.*fell to 40%/,
  ],
])(
  "the verdict on %s follows the numbers, also when they surprise",
  (question, outcomes, borneOut, wording) => {
    const verdict = verdictOf(localeFor("en"), question, plan, outcomes);
    expect(verdict.borneOut).toBe(borneOut);
    expect(verdict.sentences.join(" ")).toMatch(wording);
  },
);
