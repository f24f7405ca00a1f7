import { expect, test } from "vitest";
import { stretchRun, stretchTuning } from "../../web/features/experiments/stretch/job.ts";
import { describeSeeds, engine, expectClose } from "./helpers.ts";

// The bounds lie well outside what the PyTorch twin gives: see docs/experiments.md.

function accuracyOf(options, steps = 300, scoring = {}) {
  const run = engine.experiment(options);
  run.train(steps);
  const accuracy = run.accuracy(scoring);
  run.dispose();
  return accuracy;
}

function finished(job) {
  for (const _ of job.work);
  const result = job.snapshot();
  job.dispose();
  return result;
}

describeSeeds((seed) => {
  const waves = (options) => accuracyOf({ scheme: "sinusoidal", seed, ...options });

  test("concatenation works too, and so do sines alone", () => {
    expect(waves({ join: "concatenate" })).toBeGreaterThan(0.95);
    expect(waves({ scheme: "formula", formula: "sin(p / 10000**(j/d))" })).toBeGreaterThan(0.95);
  });

  test("any base from 2 up works, and base 1 does not", () => {
    expect(waves({ base: 1 })).toBeLessThan(0.6);
    for (const base of [2, 1e8]) expect(waves({ base })).toBeGreaterThan(0.9);
  });

  test("embeddings can drown the positions, or be drowned", () => {
    expect(waves({ embeddingScale: 32 ** -0.5 })).toBeGreaterThan(0.95);
    expect(waves({ embeddingScale: 32 ** 0.5 })).toBeLessThan(0.5);
    // Unscaled, it has solved the task by now.
    expect(accuracyOf({ scheme: "sinusoidal", seed, embeddingScale: 1 / 32 }, 120)).toBeLessThan(
      0.3,
    );
  });

  test("the position probe finds what the twin's does", () => {
    const twin = [
      [{ scheme: "none" }, [4, 4, 4]],
      [{ scheme: "none", causal: true }, [4, 2.2, 2.3]],
      [{ scheme: "sinusoidal", causal: true }, [0, 0.3, 0.8]],
      [{ scheme: "rope", causal: true }, [4, 3.7, 3.6]],
    ];
    for (const [options, errors] of twin) {
      const run = engine.experiment({ ...options, layers: 2, seed });
      run.train(800);
      expectClose(run.probe(), errors, 0.6);
      run.dispose();
    }
  });

  test("a causal mask leaks position, given two layers", () => {
    const blind = (options) => accuracyOf({ scheme: "none", seed, ...options }, 800);
    expect(blind({ causal: true })).toBeLessThan(0.5);
    expect(blind({ causal: true, layers: 2 })).toBeGreaterThan(0.7);
    // Where the page stops.
    expect(accuracyOf({ scheme: "none", seed, causal: true, layers: 2 }, 600)).toBeGreaterThan(0.7);
  });

  test("masked RoPE holds at twice its length, is lost at eight times, and is mended best by YaRN", () => {
    const { accuracies, weights } = finished(stretchRun(engine, { seed, scheme: "rope" }));
    expect(accuracies.none[1]).toBeGreaterThan(0.9);
    expect(accuracies.none[7]).toBeLessThan(0.25);
    expect(accuracies.linear[7]).toBeLessThan(0.25);
    expect(accuracies.yarn[7]).toBeGreaterThan(Math.max(0.5, accuracies.ntk[7]));
    expect(
      finished(stretchTuning(engine, { seed, weights, scaling: "yarn", factor: 8 })),
    ).toBeGreaterThan(0.9);
  });

  test("only 2-D schemes carry `above` from 5 × 5 to 7 × 7", () => {
    const larger = (scheme) => {
      const run = engine.experiment({ scheme, task: "above", length: 25, base: 100, seed });
      run.train(300);
      expect(run.accuracy(), scheme).toBeGreaterThan(0.95);
      return run.accuracy({ length: 49 });
    };
    for (const scheme of ["sinusoidal", "rope"]) expect(larger(scheme), scheme).toBeLessThan(0.2);
    expect(larger("sinusoidal2d")).toBeGreaterThan(0.4);
    expect(larger("rope2d")).toBeGreaterThan(0.6);
  });
});

test("a grid's vector is the row's, then the column's", () => {
  const table = engine
    .experiment({ scheme: "sinusoidal2d", length: 25, width: 8, heads: 2, base: 100 })
    .positionTable(25);
  const axis = (place) => [
    Math.sin(place),
    Math.cos(place),
    Math.sin(place / 10),
    Math.cos(place / 10),
  ];
  for (const [column, value] of [...axis(3), ...axis(2)].entries())
    expect(table.values[17 * 8 + column]).toBeCloseTo(value, 6);
});

test("a hand's reach follows from its frequency", () => {
  const { values } = engine.ropeReach(8, 16, 128, { type: "linear", factor: 4 });
  const expected = [1.6 / (2 * Math.PI), 3.2 / (2 * Math.PI), (0.025 * 180) / Math.PI];
  for (const [column, value] of expected.entries())
    expect(values[3 + column]).toBeCloseTo(value, 6);
});

test.each([8, 20])(
  "a probe at length %i reads an added index exactly, and is blind without one",
  (length) => {
    const probed = (scheme) => engine.experiment({ scheme, length, layers: 3 }).probe();
    // Always guessing the middle of an even length is off by a quarter of it.
    expectClose(probed("none"), Array(4).fill(length / 4), 0.05);
    expect(probed("index")[0]).toBeLessThan(0.001);
  },
);

test.each([{}, { scheme: "lstm" }, { task: "who" }, { task: "text" }])(
  "probing %o gives the same twice, and changes no later training",
  (options) => {
    const [probed, plain] = [0, 1].map(() =>
      engine.experiment({ scheme: "sinusoidal", ...options }),
    );
    for (const run of [probed, plain]) run.train(3);
    expect(probed.probe()).toEqual(probed.probe());
    expect(probed.probe().every(Number.isFinite)).toBe(true);
    expect(probed.train(3)).toBe(plain.train(3));
  },
);
