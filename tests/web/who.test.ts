import { describe, expect, test } from "vitest";
import { loadEngine } from "../../web/engine/load.ts";
import { rowOf } from "../../web/engine/tables.ts";
import { frameAt, timeOf } from "../../web/features/lesson/clocks/film.ts";
import { WHO_CHECKPOINTS, WHO_STEPS_IN_A_CHECKPOINT } from "../../web/features/lesson/who/job.ts";
import { read, sentenceOf } from "../../web/features/lesson/who/sentence.ts";
import { expectClose } from "./helpers.ts";

const engine = await loadEngine();

const STEPS = WHO_CHECKPOINTS * WHO_STEPS_IN_A_CHECKPOINT;
const range = (count) => [...Array(count).keys()];

function trained(options) {
  const model = engine.experiment({ task: "who", seed: 0, ...options });
  model.train(STEPS);
  return model;
}

describe.each(["en", "pt-BR"])("the task who, in %s", (language) => {
  test.each([0, 1, 2, 3])("needs positions, on seed %i", (seed) => {
    const [without, with_] = ["none", "sinusoidal"].map((scheme) => {
      const run = engine.experiment({ task: "who", language, scheme, seed });
      run.train(STEPS);
      const accuracy = run.accuracy();
      run.dispose();
      return accuracy;
    });
    expect(without).toBeLessThan(0.6);
    expect(with_).toBeGreaterThan(0.95);
  });

  test("every sentence that the figure offers is read rightly, and alike without positions", () => {
    const [blind, sighted] = ["none", "sinusoidal"].map((scheme) => trained({ language, scheme }));
    for (const pattern of ["active", "passive", "won"]) {
      for (const at of range(8 * 8 * 4).filter((each) => each % 8 !== (each >> 3) % 8)) {
        const values = { pattern, doer: at % 8, other: (at >> 3) % 8, verb: at >> 6, order: "" };
        const sentence = sentenceOf(language, values);
        const twins = [sentence.order, sentence.twinOrder].map((order) => read(sentence, order));
        const answers = twins.map((each) => sighted.answer(each));
        expect(answers.map(({ right }) => right).sort()).toEqual(sentence.candidates.toSorted());
        for (const { probabilities, right } of answers)
          expect(probabilities.get(right), twins[0]).toBeGreaterThan(0.5);
        const [first, second] = twins.map((each) => [...blind.answer(each).probabilities.values()]);
        expectClose(first, second, 1e-5);
      }
    }
  });
});

test("a sentence is words, and what is not in the grammar is named", () => {
  const run = engine.experiment({ task: "who", scheme: "sinusoidal" });
  expect(run.predict("The man was bitten by the dog").targets.at(-1)).toBe("dog");
  expect(run.predict("dog the the man bit").targets.at(-1)).toBeUndefined();
  const refusal = (argument) => expect.objectContaining({ argument });
  expect(() => run.predict("the zebra")).toThrow(refusal("sequence"));
  expect(() => run.accuracy({ length: 32 })).toThrow(refusal("length"));
  expect(() => engine.experiment({ task: "who", scheme: "none", language: "fr" })).toThrow(
    refusal("language"),
  );
});

test("a copy with the trained weights answers as the original", () => {
  const options = { language: "en", scheme: "sinusoidal", seed: 0 };
  const [original, copy] = [trained(options), engine.experiment({ ...options, task: "who" })];
  copy.loadWeights(original.weights());
  expect(copy.answer("the dog bit the man")).toEqual(original.answer("the dog bit the man"));
});

describe("the clocks", () => {
  test("start as the bits of each position, and end as sines", () => {
    const [bits, waves] = [0, 1].map((share) => engine.clockTraces(share, 0, 15, 16));
    for (const position of range(16)) {
      const angles = range(4).map((clock) => position / 2 ** clock);
      expectClose(
        rowOf(bits, position),
        range(4).map((bit) => 2 * ((position >> bit) & 1) - 1),
        1e-6,
      );
      expectClose(rowOf(waves, position), angles.map(Math.sin), 1e-6);
      const hands = angles.flatMap((angle) => [Math.sin(angle), Math.cos(angle)]);
      expectClose(engine.clockHands(position).values, hands, 1e-6);
    }
  });

  test("a quarter turn from twelve to three is clockwise", () => {
    expect(engine.turnBetween({ x: 0, y: 2 }, { x: 1, y: 0 })).toBeCloseTo(Math.PI / 2);
  });

  test("each setting is a moment of the film", () => {
    for (const stage of ["clocks", "bits", "waves", "table"])
      for (const position of range(16))
        expect(frameAt(timeOf({ stage, position }))).toMatchObject({ stage, position });
  });
});
