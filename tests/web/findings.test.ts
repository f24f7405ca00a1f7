import { expect, test } from "vitest";
import { describeSeeds, engine } from "./helpers.ts";

// The bounds lie well outside what the PyTorch twin gives: see docs/experiments.md.

function trained(options) {
  const run = engine.experiment(options);
  let solvedAt = Infinity;
  for (let step = 25; step <= 500; step += 25) {
    run.train(25);
    if (step < solvedAt && run.accuracy({ length: 16 }) >= 0.95) solvedAt = step;
  }
  const result = {
    solvedAt,
    accuracy: run.accuracy({ length: 16 }),
    unseen: run.accuracy({ length: 32, from: 16 }),
  };
  run.dispose();
  return result;
}

describeSeeds((seed) => {
  test("`previous` needs positions, and only RoPE carries them to unseen ones", () => {
    const [none, sinusoidal, learned, rope, lstm] = [
      "none",
      "sinusoidal",
      "learned",
      "rope",
      "lstm",
    ].map((scheme) => trained({ scheme, task: "previous", seed }));
    expect(none.accuracy).toBeLessThan(0.35);
    for (const { accuracy } of [sinusoidal, learned, rope, lstm])
      expect(accuracy).toBeGreaterThan(0.95);
    expect(rope.unseen).toBeGreaterThan(0.9);
    expect(learned.unseen).toBeLessThan(0.25);
    expect(sinusoidal.unseen).toBeGreaterThan(learned.unseen + 0.08);
    expect(sinusoidal.unseen).toBeLessThan(rope.unseen - 0.3);
  });

  test("on `form`, the learned table and its frozen control are well ahead of sinusoids", () => {
    const [sinusoidal, learned, random] = ["sinusoidal", "learned", "random"].map((scheme) =>
      trained({ scheme, task: "form", seed }),
    );
    expect(Math.max(learned.solvedAt, random.solvedAt)).toBeLessThanOrEqual(125);
    expect(sinusoidal.solvedAt).toBeGreaterThanOrEqual(2 * learned.solvedAt);
  });

  // The twin, at length 128: RoPE 0.10, linear 0.10, YaRN 0.92.
  test("masked RoPE fails at eight times its length, and YaRN mends it with no training", () => {
    const run = engine.experiment({ scheme: "rope", causal: true, seed });
    run.train(300);
    const accuracyWith = (type) =>
      run.accuracy({ length: 128, from: 64, ropeScaling: type && { type, factor: 8 } });
    expect(accuracyWith()).toBeLessThan(0.25);
    expect(accuracyWith("linear")).toBeLessThan(0.25);
    expect(accuracyWith("yarn")).toBeGreaterThan(0.5);
    run.dispose();
  });

  test("ALiBi tells left from right only with a mask", () => {
    expect(trained({ scheme: "alibi", seed }).accuracy).toBeLessThan(0.6);
    expect(trained({ scheme: "alibi", seed, causal: true }).accuracy).toBeGreaterThan(0.75);
  });
});

test("T5's buckets solve `previous`, and sinusoids `reverse`, which an LSTM cannot", () => {
  expect(trained({ scheme: "t5" }).accuracy).toBeGreaterThan(0.95);
  expect(trained({ scheme: "sinusoidal", task: "reverse" }).accuracy).toBeGreaterThan(0.95);
  expect(trained({ scheme: "lstm", task: "reverse" }).accuracy).toBeLessThan(0.6);
});
