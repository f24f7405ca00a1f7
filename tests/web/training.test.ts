import { expect, test, vi } from "vitest";
import { contents } from "../../web/content/index.ts";
import { recordLength } from "../../web/engine/tokens/alphabet.ts";
import { engine, libraryEngine, problemIn } from "./helpers.ts";

test("the default model has the twin's parameters, and a table for 16 positions", () => {
  const block = 2 * 64 + (32 * 96 + 96) + (32 * 32 + 32) + (32 * 64 + 64) + (64 * 32 + 32);
  expect(engine.experiment({ scheme: "learned" }).parameterCount).toBe(
    10 * 32 + 16 * 32 + block + 64 + 330,
  );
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

test("`base` reaches sinusoids, in the table that is added and in what is learned", () => {
  const [usual, other] = [undefined, 100].map((base) =>
    engine.experiment({ scheme: "sinusoidal", base }),
  );
  // Column 16 of 32 has the frequency base^(−1/2).
  expect(other.positionTable(4).values[3 * 32 + 16]).toBeCloseTo(Math.sin(3 / 10), 6);
  expect(usual.positionTable(4).values[3 * 32 + 16]).toBeCloseTo(Math.sin(3 / 100), 6);
  expect(other.train(3)).not.toBe(usual.train(3));
  expect(problemIn(() => engine.experiment({ scheme: "sinusoidal", base: 0 })).argument).toBe(
    "base",
  );
});

test("a given table trains as the scheme that it came from, and stays frozen", () => {
  const table = engine.table({ scheme: "sinusoidal", positions: 20, dimensions: 32 });
  const given = engine.experiment({ scheme: "table", table });
  expect(given.train(20)).toBe(engine.experiment({ scheme: "sinusoidal" }).train(20));
  expect(given.positionTable(20)).toEqual(table);
  expect(given.longestEvaluation).toBe(20);
  expect(problemIn(() => given.accuracy({ length: 21 })).range.max).toBe(20);
  expect(problemIn(() => given.predict("1".repeat(21))).range.max).toBe(20);
});

test("a table that cannot work is refused, with the reason", () => {
  const problemWith = (rows, columns, value = 0) => {
    const table = { rows, columns, values: new Float32Array(rows * columns).fill(value) };
    return problemIn(() => engine.experiment({ scheme: "table", table }));
  };
  expect(problemWith(16, 31)).toMatchObject({ code: "wrong_table_width", range: { max: 32 } });
  expect(problemWith(15, 32)).toMatchObject({ code: "too_few_table_rows", range: { min: 16 } });
  expect(problemWith(16, 32, Number.NaN).code).toBe("bad_values");
  expect(problemIn(() => engine.experiment({ scheme: "table" })).code).toBe("wrong_type");
});

test("the LSTM is an architecture, which `lstm` is short for", () => {
  const lossOf = (options) => engine.experiment(options).train(3);
  expect(lossOf({ scheme: "none", architecture: "lstm" })).toBe(lossOf({ scheme: "lstm" }));
  expect(lossOf({ scheme: "binary", architecture: "lstm" })).not.toBe(lossOf({ scheme: "lstm" }));
});

test("a RoPE scaling lasts for one evaluation, and needs RoPE", () => {
  const [run, twin] = [0, 1].map(() => engine.experiment({ scheme: "rope" }));
  for (const each of [run, twin]) each.train(30);
  const lossWith = (type, factor) => run.evaluate({ ropeScaling: { type, factor } }).loss;
  for (const type of ["linear", "ntk", "yarn"]) {
    expect(lossWith(type, 1)).toBeCloseTo(twin.evaluate().loss, 6);
    expect(lossWith(type, 4)).not.toBeCloseTo(twin.evaluate().loss, 3);
  }
  expect(run.train(5)).toBe(twin.train(5));
  expect(problemIn(() => lossWith("llama3", 2)).choices).toEqual(["linear", "ntk", "yarn"]);
  expect(problemIn(() => lossWith("yarn")).argument).toBe("ropeScaling.factor");
  const ropeScaling = { type: "yarn", factor: 2 };
  expect(problemIn(() => engine.experiment({ scheme: "t5" }).accuracy({ ropeScaling })).code).toBe(
    "needs_rope",
  );
});

test("an unknown option is ignored as before, with one warning that names the nearest", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const warnings = (call) => {
    warn.mockClear();
    call();
    return warn.mock.calls.map(([text]) => text.match(/"\w+"/g).join(" "));
  };
  const withSlips = () => libraryEngine.experiment({ scheme: "rope", lr: 1, theta: 5, layer: 2 });
  expect(warnings(withSlips)).toEqual([
    '"lr" "learningRate"',
    '"theta" "base"',
    '"layer" "layers"',
  ]);
  expect(warnings(withSlips)).toEqual([]);
  const run = withSlips();
  expect(run.train(2)).toBe(libraryEngine.experiment({ scheme: "rope" }).train(2));
  expect(warnings(() => run.accuracy({ lenght: 8 }))).toEqual(['"lenght" "length"']);
  const table = Object.freeze({ scheme: "binary", positions: 4, dimensions: 4, rope_theta: 9 });
  expect(warnings(() => libraryEngine.table(table))).toEqual(['"rope_theta" "base"']);
  expect(warnings(() => libraryEngine.experiment({ scheme: "none", text: "", table }))).toEqual([]);
  expect(
    warnings(() => libraryEngine.ropeFromConfig({ rope_theta: 9, head_dim: 4, other: 1 })),
  ).toEqual([]);
  warn.mockRestore();
});
