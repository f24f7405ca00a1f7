import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rowOf, zeros } from "../../web/engine/tables.ts";
import { engine, expectClose, problemIn, referenceCases } from "./helpers.ts";

const LAST = 2 ** 31 - 1;
const small = { scheme: "sinusoidal", positions: 4, dimensions: 4 };

describe("tables and vectors", () => {
  test.each(referenceCases("sinusoidal"))("match $name", ({ params, expected, tolerance }) => {
    const { positions, ...encoding } = params;
    positions.forEach((position, row) => {
      const options = { scheme: "sinusoidal", ...encoding };
      expectClose(engine.vector({ ...options, position }), expected[row], tolerance);
      expectClose(
        engine.table({ ...options, start: position, positions: 1 }).values,
        expected[row],
        tolerance + 1e-6,
      );
    });
  });

  test("agree within 1e-6, and stay bounded, for any base, layout and start", () => {
    const encodings = fc.record({
      scheme: fc.constant("sinusoidal"),
      dimensions: fc.integer({ min: 4, max: 70 }),
      base: fc.double({ min: 1e-3, max: 1e15, noNaN: true }),
      layout: fc.constantFrom("interleaved", "split", "tensor2tensor"),
    });
    fc.assert(
      fc.property(encodings, fc.integer({ min: 0, max: LAST - 69 }), (encoding, start) => {
        const table = engine.table({ ...encoding, start, positions: 70 });
        expect(table.values.every((value) => Math.abs(value) <= 1)).toBe(true);
        for (let row = 0; row < 70; row++) {
          expectClose(
            rowOf(table, row),
            engine.vector({ ...encoding, position: start + row }),
            1e-6,
          );
        }
      }),
    );
  });

  test("the largest table is made, and earlier results outlive the memory's growth", () => {
    const before = engine.table(small);
    const table = engine.table({ scheme: "sinusoidal", positions: 8192, dimensions: 4096 });
    expect([table.rows, table.columns, table.values.length]).toEqual([8192, 4096, 8192 * 4096]);
    expect(rowOf(table, 8191)[0]).toBeCloseTo(Math.sin(8191), 6);
    expect([...rowOf(before, 0)]).toEqual([0, 1, 0, 1]);
  });

  test("counting schemes", () => {
    expect([...engine.table({ scheme: "index", positions: 3, dimensions: 2 }).values]).toEqual([
      0, 0, 1, 0, 2, 0,
    ]);
    expect([...engine.table({ scheme: "fraction", positions: 1, dimensions: 2 }).values]).toEqual([
      0, 0,
    ]);
    expect(engine.vector({ scheme: "fraction", position: 3, length: 5, dimensions: 2 })).toEqual(
      Float64Array.of(0.75, 0),
    );
    expect(engine.vector({ scheme: "binary", position: 6, dimensions: 4 })).toEqual(
      Float64Array.of(0, 1, 1, 0),
    );
  });
});

describe("bad arguments", () => {
  const bad = [Number.NaN, 2.5, -1, 2 ** 32 + 4, Infinity, "4", null, true, [4], 4n];

  test.each(["positions", "dimensions", "start"])(
    "%s is never taken for another number",
    (argument) => {
      for (const value of bad) {
        const error = problemIn(() => engine.table({ ...small, [argument]: value }));
        expect(error).toMatchObject({ code: "out_of_range", argument, range: { whole: true } });
      }
    },
  );

  test("an error names the argument and what it may be", () => {
    expect(problemIn(() => engine.table({ ...small, positions: 8193 })).message).toBe(
      "positions: out of range; expected a whole number from 1 to 8192",
    );
    expect(problemIn(() => engine.table({ ...small, base: 0 })).argument).toBe("base");
    expect(problemIn(() => engine.vector({ ...small, position: LAST + 1 })).range.max).toBe(LAST);
    expect(problemIn(() => engine.table({ ...small, layout: 7 })).choices).toContain("split");
    expect(problemIn(() => engine.table()).argument).toBe("scheme");
    expect(problemIn(() => engine.embed({ words: "abc", dimensions: 4 })).code).toBe("wrong_type");
    const lying = { rows: 9, columns: 4, values: new Float32Array(4) };
    expect(problemIn(() => engine.trace({ embeddings: lying, positions: lying })).argument).toBe(
      "embeddings",
    );
  });

  test("the engine still works after 30,000 refusals", () => {
    for (let i = 0; i < 30_000; i++)
      expect(() => engine.table({ ...small, positions: 0 })).toThrow();
    expect(engine.table(small).values[4]).toBeCloseTo(Math.sin(1), 6);
  });
});

describe("sentences", () => {
  test("case and composition do not change a word's embedding, but an accent does", () => {
    const table = engine.embed({ words: ["Avó", "AVO\u0301", "avô"], dimensions: 8 });
    expect(rowOf(table, 1)).toEqual(rowOf(table, 0));
    expect(rowOf(table, 2)).not.toEqual(rowOf(table, 0));
  });

  test("with no positions, permuting tokens permutes outputs", () => {
    fc.assert(
      fc.property(
        fc.array(fc.string(), { minLength: 2, maxLength: 40 }),
        fc.nat(),
        (words, seed) => {
          const order = engine.shuffle({ count: words.length, seed });
          const outputsOf = (list) =>
            engine.trace({
              embeddings: engine.embed({ words: list, dimensions: 12 }),
              positions: zeros(list.length, 12),
            }).outputs;
          const [plain, shuffled] = [
            outputsOf(words),
            outputsOf(order.map((token) => words[token])),
          ];
          for (const [place, token] of order.entries())
            expectClose(rowOf(shuffled, place), rowOf(plain, token), 1e-5);
        },
      ),
    );
  });

  test("the longest and widest sentence still pools to the same vector", () => {
    const words = Array.from({ length: 1024 }, (_, index) => `w${index}`);
    const { pooledDifference, wordDifferences } = engine.compareOrders({
      embeddings: engine.embed({ words, dimensions: 128 }),
      positions: zeros(1024, 128),
      order: engine.shuffle({ count: 1024, seed: 1 }),
    });
    expect(Math.max(pooledDifference, ...wordDifferences)).toBeLessThan(1e-5);
  });
});
