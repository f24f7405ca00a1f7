import fc from "fast-check";
import { expect, test } from "vitest";
import { localeFor } from "../../web/content/locale.ts";
import { homeworkReport } from "../../web/features/checker/homework-report.ts";
import { dataFile, expectClose, problemIn } from "./helpers.ts";
import { angle, cells, check, npy, toBits, verdictOf, wave } from "./homework.ts";

const sample = (name) => dataFile(`homework/${name}`);
const words = (checked, language = "en") =>
  JSON.stringify(homeworkReport(localeFor(language), checked));

test.each(Object.entries(JSON.parse(sample("expected.json"))))("%s", (name, expected) => {
  const { verdict, kinds, mostKinds, base, timeAxis, input, shape } = expected;
  const run = () => check(sample(name), { base, timeAxis, input: input && sample(input) });
  if (verdict === "refused")
    return expect(problemIn(run)).toMatchObject({ found: "#DIV/0!", line: 12 });
  const checked = run();
  expect(verdict.split("|")).toContain(checked.diagnosis.verdict);
  if (mostKinds) expect(checked.diagnosis.kinds.length).toBeLessThanOrEqual(mostKinds);
  else {
    // The sample that mixes pairings takes its partners by halves.
    const all = kinds.includes("mixed-pairing") ? [...kinds, "half-split"] : kinds;
    expect(checked.diagnosis.kinds.toSorted()).toEqual(all.toSorted());
  }
  if (shape) expect(checked.shape).toEqual(shape);
  for (const language of ["en", "pt-BR"])
    expect(words(checked, language)).not.toMatch(/\{\w+\}|NaN|undefined/);
});

const FORMS = {
  npy: (rows) => npy([rows.length, rows[0].length], rows.flat()),
  "6 decimals": (rows) => rows.map((row) => row.map((value) => value.toFixed(6))).join("\n"),
  "4 decimals": (rows) =>
    JSON.stringify(rows.map((row) => row.map((value) => Number(value.toFixed(4))))),
};
const sizes = fc.record({
  n: fc.integer({ min: 9, max: 70 }),
  d: fc.integer({ min: 4, max: 24 }).map((pairs) => 2 * pairs),
  form: fc.constantFrom(...Object.keys(FORMS)),
  base: fc.constantFrom(10000, 10000, 1000, 500000),
});

const SLIPS = {
  "convention sine-cosine-swapped": (p, j, { d, base }) => wave(j + 1, angle(p, j >> 1, d, base)),
  "convention scaled": (p, j, { d, base, n }) =>
    wave(j, angle(p, j >> 1, d, base)) * (n % 2 ? 0.3 : Math.sqrt(d)),
  "mistake exponent-halved": (p, j, { d, base }) => wave(j, p / base ** ((j >> 1) / d)),
  "mistake log10": (p, j, { d, base }) =>
    wave(j, p * Math.exp((-2 * (j >> 1) * Math.log10(base)) / d)),
  "mistake divided-by-length": (p, j, { n, base }) => wave(j, angle(p, j >> 1, n, base)),
  "mistake pairs-from-one": (p, j, { d, base }) => wave(j, angle(p, (j >> 1) + 1, d, base)),
  "mistake sine-only": (p, j, { d, base }) => Math.sin(angle(p, j >> 1, d, base)),
  "mistake angles": (p, j, { d, base }) => angle(p, j >> 1, d, base),
  "mistake unfilled": (p, j, { d, base, n }) =>
    [j % 2 === 0, j % 2 === 1, j >= d / 2][n % 3] ? 0 : wave(j, angle(p, j >> 1, d, base)),
  "mistake one-row": (_, j, { d, base, n }) => wave(j, angle(n % 3, j >> 1, d, base)),
  "mistake integer-values": (p, j, { d, base }) =>
    Math.trunc(Math.fround(wave(j, angle(p, j >> 1, d, base)))),
  "correct rope-cache": (p, j, { d, base, n }) =>
    [
      Math.cos(angle(p, j, 2 * d, base)),
      Math.sin(angle(p, j, 2 * d, base)),
      Math.cos(angle(p, j >> 1, d, base)),
      Math.cos(angle(p, j % (d / 2), d, base)),
      Math.sin(angle(p, j % (d / 2), d, base)),
    ][n % 5],
};

test.each(Object.entries(SLIPS))("%s, at any size, rounding and stated base", (expected, cell) => {
  fc.assert(
    fc.property(sizes, (size) => {
      const { n, d, form, base } = size;
      // At these lengths, dividing by the length is the paper's formula or another slip.
      fc.pre(![d, 2 * d, d / 2].includes(n));
      const file = FORMS[form](cells(n, d, (p, j) => cell(p, j, size)));
      const purpose = expected.includes("rope-cache") ? "rope" : undefined;
      expect(verdictOf(file, { base, expect: purpose }).join(" ")).toBe(expected);
    }),
    { numRuns: 12 },
  );
});

const withBase = (base, n = 20, d = 16) =>
  FORMS.npy(cells(n, d, (p, j) => wave(j, angle(p, j >> 1, d, base))));

test("a forgotten 2 gets both readings, until the base is stated", () => {
  expect(verdictOf(withBase(100))).toEqual(["depends", "other-base"]);
  expect(words(check(withBase(100)))).toMatch(/meant base 100.*The exponent lost its 2/);
  expect(verdictOf(withBase(100), { base: 100 })).toEqual(["correct"]);
  expect(verdictOf(withBase(100), { base: 10000 })).toEqual(["mistake", "exponent-halved"]);
  expect(verdictOf(withBase(500), { base: 10000 })).toEqual(["mistake", "other-base"]);
});

test("only a base that somebody would type is a convention", () => {
  for (const base of [500, 8192, 75000, 125000, 5e6])
    expect(verdictOf(withBase(base))).toEqual(["convention", "other-base"]);
  for (const base of [20.0855, 2718.28, 12347])
    expect(verdictOf(withBase(base))).toEqual(["unrecognized"]);
  expect(words(check(withBase(12347)))).toContain("base 12,347, which nobody would type");
  expect(verdictOf(withBase(12347), { base: 12347 })).toEqual(["correct"]);
});

test.each([
  [512, 8],
  [64, 10],
  [768, 20],
])("of %i columns, the first %i are perhaps a slice", (d, shown) => {
  const checked = check(
    FORMS["6 decimals"](cells(30, shown, (p, j) => wave(j, angle(p, j >> 1, d)))),
  );
  expect(checked.diagnosis).toMatchObject({ verdict: "unrecognized", kinds: ["column-slice"] });
  expect(words(checked)).toContain(`a table ${d} wide`);
});

test("a table that follows no formula is never given a stack of causes", () => {
  const others = [
    (p, j) => (p >> (j % 8)) & 1,
    (p, j) => Number(p === j),
    (p, _, { n }) => p / n,
    (p, j, { d }) => wave(j, (p / 10000) ** ((2 * (j >> 1)) / d)),
    (p, j, { d }) => wave(j, p / (10000 * (1 + (2 * (j >> 1)) / d))),
    (p, j, { d }) => wave(j, (p * (1 + (j >> 1))) / d),
  ];
  fc.assert(
    fc.property(sizes, fc.constantFrom(...others), (size, cell) => {
      const file = FORMS[size.form](cells(size.n, size.d, (p, j) => cell(p, j, size)));
      expect(verdictOf(file)).toEqual(["unrecognized"]);
    }),
    { numRuns: 50 },
  );
});

test("equal rows are a mistake, whatever they hold", () => {
  const file = FORMS.npy(cells(9, 8, (_, j) => Math.sin(j * j + 1)));
  expect(verdictOf(file)).toEqual(["mistake", "one-row"]);
});

test("of such a table, what holds is measured", () => {
  const frequencies = [1, 0.7, 0.01, 0.0003];
  const rows = cells(40, 8, (p, j) => wave(j, p * frequencies[j >> 1]));
  const { properties } = check(FORMS.npy(rows)).diagnosis;
  expect(properties).toMatchObject({ isBounded: true, hasUnitPairs: true, likePaper: 4 });
  expect(properties.equalRows).toHaveLength(0);
  expectClose(
    properties.frequencies.map((found, j) => found / frequencies[j >> 1]),
    Array(8).fill(1),
    0.01,
  );

  rows[17] = rows[5];
  rows[30][2] = -3;
  const spoiled = check(FORMS.npy(rows));
  expect(words(spoiled)).toMatch(
    /no steady wave.*from −3 to 1,.*is not 1.*Rows 5 and 17 are equal/,
  );
});

test("float16 is correct when written with the fewest digits that single it out", () => {
  const half = (value) =>
    Math.abs(value) < 2 ** -14 ? Math.round(value * 2 ** 24) / 2 ** 24 : toBits(value, 11);
  const shortest = (value) =>
    [1, 2, 3, 4, 5]
      .map((digits) => Number(value.toPrecision(digits)))
      .find((short) => half(short) === value);
  fc.assert(
    fc.property(sizes, ({ n, d, base }) => {
      const rows = cells(n, d, (p, j) => shortest(half(wave(j, angle(p, j >> 1, d, base)))));
      expect(verdictOf(rows.join("\n"), { base })).toEqual(["correct"]);
    }),
    { numRuns: 20 },
  );
});

test.each([
  ["(time, pairs, 2)", [9, 4, 2], (at) => [at >> 3, (at >> 1) % 4, at % 2]],
  ["(2, time, pairs)", [2, 9, 4], (at) => [(at >> 2) % 9, at % 4, Math.floor(at / 36)]],
  ["(2, 1, time, width)", [2, 1, 9, 8], (at) => [(at >> 3) % 9, at % 4, Math.floor(at / 72)]],
])("a cache stacked as %s is read, and its slips are named", (_, shape, place) => {
  const cache = (d) =>
    npy(
      shape,
      Array.from({ length: shape.reduce((a, b) => a * b) }, (_, at) => {
        const [p, i, isSine] = place(at);
        return wave(isSine + 1, angle(p, i, d));
      }),
    );
  expect(verdictOf(cache(8))).toEqual(["correct", "rope-cache"]);
  expect(verdictOf(cache(4))).toEqual(["mistake", "exponent-doubled", "rope-cache"]);
});
