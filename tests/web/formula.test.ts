import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { programOf } from "../../web/engine/formula/compile.ts";
import { problemOf } from "../../web/engine/wasm/errors.ts";
import { engine } from "./helpers.ts";

const { cell, cases } = JSON.parse(
  readFileSync(new URL("../data/formulas.json", import.meta.url), "utf8"),
);
const PAPER = "sin(p / 10000**(2*i/d)) if j % 2 == 0 else cos(p / 10000**(2*i/d))";

const valueFrom = (formula) =>
  engine.vector({
    scheme: "formula",
    formula,
    position: cell.p,
    dimensions: cell.d,
    length: cell.n,
  })[cell.j];

function refusal(formula) {
  try {
    engine.table({ scheme: "formula", formula, positions: 6, dimensions: 4 });
  } catch (error) {
    return problemOf(error);
  }
}

test("formulas have the values that CPython gives them", () => {
  expect(cases.length).toBeGreaterThan(200);
  for (const [formula, value] of cases)
    expect(
      Math.abs(valueFrom(`(${formula}) if j == ${cell.j} else 0`) - value),
      formula,
    ).toBeLessThanOrEqual(1e-12 * Math.max(1, Math.abs(value)));
});

test.each([
  ["-2^2", -4],
  ["2^3^2", 512],
  ["2 * 3^2", 18],
  ["xor(p, 10)", 13],
  ["sen(pi / 2)", 1],
  ["np.where(j < 9, torch.cos(0), math.e)", 1],
  ["np.clip(p, 0, 2) − 3 × 2", -4],
  ["1 / 0 if p < 0 else 2", 2],
])("%s is %d", (formula, value) => expect(valueFrom(formula)).toBe(value));

test("the paper's formula gives the paper's table, and trains as sinusoids do", () => {
  const size = { positions: 50, dimensions: 17, start: 3 };
  const [typed, builtIn] = [
    engine.table({ scheme: "formula", formula: PAPER, ...size }),
    engine.table({ scheme: "sinusoidal", ...size }),
  ];
  for (const [at, value] of builtIn.values.entries())
    expect(typed.values[at]).toBeCloseTo(value, 6);
  const lossOf = (options) => engine.experiment(options).train(5);
  expect(lossOf({ scheme: "formula", formula: PAPER })).toBeCloseTo(
    lossOf({ scheme: "sinusoidal" }),
    4,
  );
});

describe("refusals", () => {
  test.each([
    ["", "formula_ends", 0],
    ["sin(p", "formula_ends", 5],
    ["p +", "formula_ends", 3],
    ["p if j", "formula_ends", 6],
    ["2p", "formula_syntax", 1],
    ["max(p j)", "formula_syntax", 6],
    ["p + * 2", "formula_syntax", 4],
    ["p)", "formula_bracket", 1],
    ["sin(p)) + (j", "formula_bracket", 6],
    ["(p + )", "formula_syntax", 5],
    ["j = 2", "formula_syntax", 2],
    ["j ? 1 : 0", "formula_syntax", 2],
    ["p; j", "formula_syntax", 1],
    ["p[0]", "formula_syntax", 1],
    ["p + not j", "formula_syntax", 4],
    ["p not j", "formula_syntax", 2],
    ["p.real", "formula_syntax", 1],
    ["0,5 * p", "formula_comma", 1],
    [",5", "formula_comma", 0],
    ["(0,5)", "formula_comma", 2],
    ["(p ^ (p >> 1)) >> j & 1", "formula_caret", 3],
    ["sin(x)", "formula_name", 4],
    ["constructor(1)", "formula_name", 0],
    ["2 * p(1)", "formula_product", 4],
    ["pos(j+1)", "formula_product", 0],
    ["pi(j, 1)", "formula_product", 0],
    ["Sin(p)", "formula_capital", 0],
    ["2 * P", "formula_capital", 4],
    ["Sen(p)", "formula_capital", 0],
    ["Cso(p)", "formula_name", 0],
    ["sen(p*0,5)", "formula_comma", 7],
    ["pow(p, 0,5)", "formula_comma", 8],
    ["1 + sin(p, 5)", "formula_arguments", 4],
    ["sin", "formula_arguments", 0],
  ])("%j is %s at %d", (formula, code, place) =>
    expect(refusal(formula)).toMatchObject({ code, place }),
  );

  test("a cell that is not finite is named, before any training", () => {
    expect(refusal("1 / (p - 3) if j == 2 else 0")).toMatchObject({
      code: "cell_not_finite",
      cell: { position: 3, column: 2 },
    });
    expect(refusal("1e39").cell).toEqual({ position: 0, column: 0 });
    expect(refusal("0.5 >> 1").code).toBe("cell_not_finite");
    expect(() => engine.experimentBytes({ scheme: "formula", formula: "log(p)" })).toThrow(
      "position 0, column 0",
    );
  });

  test("length and depth have limits", () => {
    expect(refusal(`${"1+".repeat(249)}11`)).toBeUndefined();
    expect(refusal(`${"1+".repeat(250)}1`)).toMatchObject({
      code: "too_many_characters",
      range: { max: 500 },
    });
    const nested = (depth) => `${"(".repeat(depth)}p${")".repeat(depth)}`;
    expect(refusal(nested(32))).toBeUndefined();
    expect(refusal(nested(33))).toMatchObject({ code: "formula_too_deep", range: { max: 32 } });
  });

  test("a vector needs a length only if its formula reads n", () => {
    const vector = (formula) =>
      engine.vector({ scheme: "formula", formula, position: 4, dimensions: 1 });
    expect([...vector("p")]).toEqual([4]);
    expect(() => vector("p / n")).toThrow("length");
  });

  test("any text is read, or refused at a place within it", () => {
    const piece = fc.constantFrom(
      ..."p j 1 .5 ( ) , + - * ** // < == if else not and sin max np. ? ; ' é 🙂".split(" "),
      " ",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
        const formula = pieces.join("");
        const { code = "cell_not_finite", place } = refusal(formula) ?? {};
        return (
          code === "cell_not_finite" ||
          (code.startsWith("formula_") && place >= 0 && place <= formula.length)
        );
      }),
      { numRuns: 3000 },
    );
  });
});

describe("a value that is needed twice is computed once", () => {
  const nested = (shape, depth) =>
    depth === 0 ? "p" : shape.replace("_", nested(shape, depth - 1));

  test.each(["p<(_)<p", "p<p<(_)<p<p", "(_)<p<p", "xor(_,p)", "xor(p,_)", "p<xor(_,1)<p", "_<p"])(
    "%s, nested 20 deep, takes at most two steps a character",
    (shape) => {
      const formula = nested(shape, 20);
      const steps = programOf({ scheme: "formula", formula }).length / 2;
      expect(steps).toBeGreaterThan(20);
      expect(steps).toBeLessThanOrEqual(2 * formula.length);
    },
  );

  test("and has the same value each time", () => {
    expect(valueFrom(nested("xor(_,5)", 21))).toBe(cell.p ^ 5);
    expect(valueFrom(nested("0<(_)<=p", 20))).toBe(1);
    expect(valueFrom("p < p + 1 < p + 2 < p + 2")).toBe(0);
    expect(refusal("recall")).toMatchObject({ code: "formula_name" });
  });
});
