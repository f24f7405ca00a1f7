import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { dataFile, expectClose, problemIn } from "./helpers.ts";
import { angle, cells, check, npy, toBits, verdictOf, wave } from "./homework.ts";

const noise = (at) => Math.fround(4 * ((Math.sin(at * 12.9898 + 1) * 43758.5453) % 1));

/** One token through RoPE, written straight from the definitions of the kinds. */
function turned(x, p, { kinds, base }) {
  const has = (kind) => kinds.includes(kind);
  const r = has("partial") ? 2 * Math.floor(x.length / 4) : x.length;
  const y = [...x];
  const theta = (j) => {
    const i =
      (has("half-split") !== has("mixed-pairing") ? j % (r / 2) : j >> 1) + has("pairs-from-one");
    return angle(p, has("inverted-frequency") ? -i : i, r, base) * (has("backwards") ? -1 : 1);
  };
  for (let i = 0; i < r / 2; i++) {
    const [a, b] = has("half-split") ? [i, i + r / 2] : [2 * i, 2 * i + 1];
    y[a] = x[a] * Math.cos(theta(a)) - x[b] * Math.sin(theta(a)) * (has("sign-lost") ? -1 : 1);
    y[b] = x[b] * Math.cos(theta(b)) + (has("in-place") ? y : x)[a] * Math.sin(theta(b));
  }
  return y;
}

/** An input of this shape, and what `apply` makes of each token, given its index along `axis`. */
function run(shape, axis, apply, round = (value) => value) {
  const product = (sizes) => sizes.reduce((a, b) => a * b, 1);
  const [d, stride] = [shape.at(-1), product(shape.slice(axis + 1, -1))];
  const tokens = cells(product(shape) / d, d, (row, j) => round(noise(row * d + j)));
  const outputs = tokens.map((x, row) =>
    apply(x, Math.floor(row / stride) % shape[axis]).map(round),
  );
  return { input: npy(shape, tokens.flat()), output: npy(shape, outputs.flat()) };
}

const layouts = fc
  .record({
    others: fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 2 }),
    place: fc.nat(2),
    length: fc.integer({ min: 5, max: 20 }),
    d: fc.constantFrom(12, 16, 24, 32),
  })
  .map(({ others, place, length, d }) => {
    const axis = Math.min(place, others.length);
    return { shape: [...others.toSpliced(axis, 0, length), d], axis };
  });
const perhaps = (...kinds) => fc.option(fc.constantFrom(...kinds), { freq: 2, nil: [] });
const MISTAKES = ["mixed-pairing", "pairs-from-one", "inverted-frequency", "sign-lost", "in-place"];

test("RoPE's axis, pairing, direction, base, offset, share and slip are found at any size", () => {
  const causes = fc.tuple(
    perhaps("half-split"),
    perhaps("backwards", "partial"),
    perhaps(...MISTAKES),
  );
  const numbers = fc.constantFrom(
    [10000, 0],
    [10000, 0],
    [10000, 1],
    [10000, 137],
    [500000, 0],
    [1000, 5],
  );
  fc.assert(
    fc.property(layouts, causes, numbers, ({ shape, axis }, mix, [base, offset]) => {
      const kinds = mix.flat();
      fc.pre(!(kinds.includes("sign-lost") && kinds.includes("backwards")));
      fc.pre(!(kinds.includes("pairs-from-one") && offset > 1));
      const { input, output } = run(shape, axis, (x, t) => turned(x, t + offset, { kinds, base }));
      const { diagnosis } = check(output, { input });
      const truth = [
        ...kinds,
        ...(offset ? ["offset"] : []),
        ...(base === 10000 ? [] : ["other-base"]),
      ];
      // Where a few tokens cannot tell three causes from others, none is claimed.
      if (diagnosis.verdict === "unrecognized" && !diagnosis.conclusive && truth.length >= 3)
        return void expect(diagnosis.alternatives[0].kinds.toSorted()).toEqual(truth.toSorted());
      expect(diagnosis.kinds.toSorted()).toEqual(truth.toSorted());
      expect(diagnosis).toMatchObject({ operation: "rotary", timeAxis: axis, base, offset });
      expect(diagnosis.verdict).toBe(
        kinds.some((kind) => MISTAKES.includes(kind))
          ? "mistake"
          : truth.length
            ? "convention"
            : "correct",
      );
    }),
    { numRuns: 60 },
  );
});

const rope = (x, t) => turned(x, t, { kinds: [], base: 10000 });
const adding =
  (scale = 1, d = 0) =>
  (x, t) =>
    x.map((value, j) => scale * value + wave(j, angle(t, j >> 1, d || x.length)));

test("a right function is correct at any size and precision, and what it did is the paper's table", {
  tags: ["full"],
}, () => {
  const ways = fc.constantFrom(
    () => rope,
    () => adding(),
    (d) => adding(Math.sqrt(d)),
  );
  fc.assert(
    fc.property(layouts, ways, fc.constantFrom(24, 11, 8), ({ shape, axis }, way, bits) => {
      const d = shape.at(-1);
      const { input, output } = run(shape, axis, way(d), (value) => toBits(value, bits));
      const { diagnosis, table } = check(output, { input, timeAxis: axis - shape.length });
      expect(diagnosis).toMatchObject({ verdict: "correct", kinds: [], timeAxis: axis });
      if (bits === 24)
        expectClose(
          table.values,
          cells(shape[axis], d, (p, j) => wave(j, angle(p, j >> 1, d))).flat(),
          1e-5,
        );
    }),
    { numRuns: 30 },
  );
});

test.each([
  ["a table's own slip", [3, 9, 16], 1, adding(1, 8), undefined, "mistake exponent-doubled"],
  [
    "√d after the sum",
    [3, 9, 16],
    1,
    (x, t) => adding()(x, t).map((value) => 4 * value),
    1,
    "convention scaled",
  ],
  ["RoPE along the batch", [2, 3, 9, 8], 0, rope, 2, "mistake wrong-axis"],
  ["RoPE along the heads", [2, 9, 3, 8], 2, rope, 1, "mistake wrong-axis"],
  ["a batch of one as the time", [1, 9, 8], 0, adding(), 1, "mistake wrong-axis"],
  ["the same, with no axis stated", [1, 9, 8], 0, adding(), undefined, "mistake one-row"],
  ["one token, late in its sequence", [2, 3, 1, 8], 2, (x) => rope(x, 41), 2, "convention offset"],
  [
    "dropout",
    [3, 9, 8],
    1,
    (x, t) => adding()(x, t).map((value) => (noise(value) > 3 ? 0 : value / 0.9)),
    1,
    "unrecognized",
  ],
  ["one token wrong", [3, 30, 8], 1, (x, t) => rope(x, t === 23 ? 24 : t), 1, "unrecognized"],
])("%s", (_, shape, axis, apply, timeAxis, expected) => {
  const { input, output } = run(shape, axis, apply);
  expect(verdictOf(output, { input, timeAxis }).join(" ")).toBe(expected);
});

test("in bfloat16, columns that do not turn are not taken for slow ones", () => {
  const apply = (x, t) => turned(x, t, { kinds: ["partial"], base: 10000 });
  const { input, output } = run([2, 9, 16], 1, apply, (value) => toBits(value, 8));
  expect(verdictOf(output, { input })).toEqual(["convention", "partial"]);
});

test("a rotation at unknown frequencies is measured", () => {
  const { input, output } = run([2, 30, 4], 1, ([a, b, c, d], t) => [
    ...rope([a, b], 0.3 * t),
    ...rope([c, d], 0.8 * t),
  ]);
  const { diagnosis } = check(output, { input });
  expect(diagnosis).toMatchObject({
    verdict: "unrecognized",
    operation: "rotary",
    properties: { hasUnitPairs: true },
  });
  expectClose(diagnosis.properties.frequencies, [0.3, 0.3, 0.8, 0.8], 1e-4);
});

const IDS = [4, 9, 2, 30, 31, 7];
const probed = (apply, ids = npy([6], IDS, "<i8")) => {
  const { input, output } = run([2, 3, 6, 8], 2, apply);
  return zipSync({ "input.npy": input, "output.npy": output, "positions.npy": ids });
};

test.each([
  ["RoPE", rope],
  ["a sum", adding()],
])("%s must follow the position ids", (_, apply) => {
  expect(verdictOf(probed((x, t) => apply(x, IDS[t])))).toEqual(["correct"]);
  expect(verdictOf(probed(apply))).toEqual(["mistake", "ignores-positions"]);
  expect(verdictOf(probed((x, t) => apply(x, IDS[0] + t)))).toEqual([
    "mistake",
    "ignores-positions",
    "offset",
  ]);
});

test.each([
  [[2, 3, 6, 8], 2],
  [[2, 6, 3, 8], 1],
  [[2, 6, 8], 1],
])("each item of %j must follow its own ids", (shape, axis) => {
  const lists = [IDS, IDS.toReversed()];
  const perItem = shape.slice(1, -1).reduce((a, b) => a * b);
  const verdictWith = (idOf, ids = lists.flat()) => {
    let row = 0;
    const { input, output } = run(shape, axis, (x, t) =>
      rope(x, idOf(Math.floor(row++ / perItem), t)),
    );
    const positions = npy([2, 6], ids);
    return verdictOf(zipSync({ "input.npy": input, "output.npy": output, "ids.npy": positions }));
  };
  expect(verdictWith((item, t) => lists[item][t])).toEqual(["correct"]);
  expect(verdictWith((_, t) => IDS[t])).toEqual(["mistake", "ignores-positions"]);
  expect(verdictWith((_, t) => t)).toEqual(["mistake", "ignores-positions"]);
  expect(verdictWith((item, t) => lists[item][t] + item)[0]).toMatch(/mistake|unrecognized/);
  expect(problemIn(() => verdictWith((_, t) => t, [...IDS, ...IDS.with(3, 0.5)])).code).toBe(
    "bad_positions",
  );
});

test("parts that do not go together are refused by name", () => {
  const { input, output } = run([2, 5, 8], 1, rope);
  const code = (...args) => problemIn(() => check(...args)).code;
  expect(code(output, { input: run([5, 2, 8], 1, rope).input })).toBe("shapes_differ");
  expect(code(output, { input, timeAxis: 2 })).toBe("bad_time_axis");
  expect(code(run([3, 5, 8], 1, rope).output)).toBe("not_a_matrix");
  expect(code(probed(rope, npy([5], [0, 1, 2, 3, 4])))).toBe("bad_positions");
  expect(code(probed(rope, npy([6], [0, 1, 2, 3, 4, 4.5])))).toBe("bad_positions");
});

// scripts/fixtures/homework.mjs saves these, by running the page's own lines in PyTorch.
test.each(Object.entries(JSON.parse(dataFile("pytorch/expected.json"))))(
  "PyTorch's %s",
  (name, expected) => {
    expect(verdictOf(dataFile(`pytorch/${name}`)).join(" ")).toBe(expected);
  },
);
