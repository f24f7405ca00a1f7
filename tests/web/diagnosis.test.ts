import fc from "fast-check";
import { expect, test } from "vitest";
import { readTable } from "../../web/library.ts";
import {
  dataFile,
  engine,
  expectClose,
  libraryEngine,
  problemIn,
  referenceCases,
} from "./helpers.ts";
import { toBits } from "./homework.ts";

const expected = Object.entries(JSON.parse(dataFile("tables/expected.json")));

test.each(expected)("%s", (name, { verdict, kinds }) => {
  const bytes = dataFile(`tables/${name}`);
  if (verdict === "refused")
    return expect(problemIn(() => readTable(bytes))).toMatchObject({ code: "abridged", line: 1 });
  const diagnosis = engine.diagnose(readTable(bytes));
  expect([diagnosis.verdict, diagnosis.kinds.toSorted()]).toEqual([verdict, kinds.toSorted()]);
});

const ROUNDINGS = {
  float32: (value) => value,
  "6 decimals": (value) => Number(value.toFixed(6)),
  "4 decimals": (value) => Number(value.toFixed(4)),
  "2 decimals": (value) => Number(value.toFixed(2)),
  "5 digits": (value) => Number(value.toPrecision(5)),
  bfloat16: (value) => toBits(value, 8),
  "float16, printed": (value) => Number(toBits(value, 11).toFixed(4)),
};

/** A table written straight from the definitions of the kinds. */
function tableWith({ rows, d, kinds, base = 10000, offset = 0, rounding = "float32" }) {
  const has = (kind) => kinds.includes(kind);
  const h = Math.ceil(d / 2);
  const isSplit = has("split") || has("cosines-first") || has("tensor2tensor");
  const cell = (row, j) => {
    const i = isSplit ? j % h : j >> 1;
    const exponents = {
      tensor2tensor: i / (h - 1),
      "column-as-pair": (2 * j) / d,
      "exponent-doubled": (4 * i) / d,
      "unpaired-cosine": j / d,
      "inverted-frequency": (-2 * i) / d,
      "integer-exponent": 0,
    };
    const p = has("low-precision") ? toBits(row + offset, 8) : row + offset;
    const angle =
      (p / base ** (exponents[kinds.find((kind) => kind in exponents)] ?? (2 * i) / d)) *
      (has("degrees") ? Math.PI / 180 : 1);
    const isCosine = has("alternating-rows")
      ? row % 2
      : isSplit
        ? j >= h !== has("cosines-first")
        : j % 2;
    return has("zero-first-row") && row === 0
      ? 0
      : ROUNDINGS[rounding](isCosine ? Math.cos(angle) : Math.sin(angle));
  };
  const flipped = has("transposed");
  const values = Float32Array.from({ length: rows * d }, (_, at) =>
    flipped ? cell(at % rows, Math.floor(at / rows)) : cell(Math.floor(at / d), at % d),
  );
  return { rows: flipped ? d : rows, columns: flipped ? rows : d, values };
}

const sizes = {
  rows: fc.integer({ min: 4, max: 60 }),
  d: fc.integer({ min: 4, max: 40 }),
  rounding: fc.constantFrom(...Object.keys(ROUNDINGS)),
};
const perhaps = (...kinds) => fc.option(fc.constantFrom(...kinds), { freq: 2, nil: [] });

test("the paper's table is correct at any size and rounding", () => {
  fc.assert(
    fc.property(
      fc.record(sizes),
      (size) => engine.diagnose(tableWith({ ...size, kinds: [] })).verdict === "correct",
    ),
    { numRuns: 100 },
  );
});

test("the true cause is among the readings, for any size, base, offset, rounding and mix", {
  tags: ["full"],
}, () => {
  const causes = fc.tuple(
    perhaps("split", "cosines-first", "alternating-rows"),
    perhaps(
      "column-as-pair",
      "exponent-doubled",
      "unpaired-cosine",
      "inverted-frequency",
      "integer-exponent",
    ),
    perhaps("degrees", "transposed", "zero-first-row"),
  );
  const numbers = {
    base: fc.constantFrom(10000, 10000, 100, 500, 1000, 50000, 1e6),
    offset: fc.constantFrom(0, 0, 1, 2, 37),
  };
  fc.assert(
    fc.property(fc.record({ ...sizes, ...numbers }), causes, (options, mix) => {
      const kinds = mix.flat();
      const { base, offset } = options;
      const truth = [
        ...kinds,
        ...(offset ? ["offset"] : []),
        ...(base === 10000 || kinds.includes("integer-exponent") ? [] : ["other-base"]),
      ];
      const diagnosis = engine.diagnose(tableWith({ ...options, kinds }));
      expect(
        [diagnosis, ...diagnosis.alternatives].map((reading) => String(reading.kinds.toSorted())),
      ).toContain(String(truth.toSorted()));
    }),
    { numRuns: 400 },
  );
});

test("two causes of one table are ranked by the roundest base, and both are given", () => {
  const doubled = engine.diagnose(tableWith({ rows: 12, d: 8, kinds: [], base: 1e8 }));
  expect(doubled).toMatchObject({
    kinds: ["exponent-doubled"],
    alternatives: [{ kinds: ["other-base"], base: 1e8 }],
    conclusive: true,
  });
  expect(
    engine.diagnose(tableWith({ rows: 50, d: 16, kinds: ["tensor2tensor"], base: 500 })),
  ).toMatchObject({ kinds: ["tensor2tensor", "other-base"], base: 500 });
  expect(
    engine.diagnose(tableWith({ rows: 300, d: 8, kinds: ["low-precision", "split"] })).kinds,
  ).toEqual(["split", "low-precision"]);
});

test("one wrong cell, or a base that is a little off, is not correct", () => {
  const table = tableWith({ rows: 100, d: 16, kinds: [] });
  table.values[57 * 16 + 9] += 0.001;
  expect(engine.diagnose(table)).toMatchObject({
    verdict: "unrecognized",
    firstDifference: { row: 57, column: 9 },
  });
  expect(engine.diagnose(tableWith({ rows: 100, d: 16, kinds: [], base: 10001 })).verdict).not.toBe(
    "correct",
  );
});

test.each([
  [[]],
  [["transposed"]],
  [["split", "low-precision"]],
  [["alternating-rows", "degrees"]],
])("in a table of several strips, %j holds only if every cell does", (kinds) => {
  const [rows, d] = [2100, 520];
  const table = tableWith({ rows, d, kinds });
  expect(engine.diagnose(table).kinds.toSorted()).toEqual(kinds.toSorted());
  // The last column of the last row but one, which is not among the sampled rows.
  table.values[rows * d - 1 - (kinds.includes("transposed") ? 1 : d)] -= 0.0001;
  const spoiled = engine.diagnose(table);
  // Rounded angles are also measured, and that mistake stands whatever else is wrong.
  expect(spoiled.verdict).toBe(kinds.includes("low-precision") ? "mistake" : "unrecognized");
  expect(spoiled.alternatives).toEqual([]);
  if (kinds.length === 0)
    expect(spoiled.firstDifference).toMatchObject({ row: rows - 2, column: d - 1 });
});

test("a table too small or too rounded to tell says so", () => {
  expect(
    engine.diagnose(tableWith({ rows: 4, d: 4, kinds: [], rounding: "2 decimals" })).conclusive,
  ).toBe(false);
  expect(
    engine.diagnose(tableWith({ rows: 50, d: 16, kinds: [], rounding: "4 decimals" })).conclusive,
  ).toBe(true);
});

test("the spectrum finds a planted wave", () => {
  const values = Float32Array.from(
    { length: 64 },
    (_, row) => 5 + 2 * Math.sin((2 * Math.PI * 3 * row) / 64) + Math.cos((2 * Math.PI * row) / 64),
  );
  expectClose(
    engine.spectrum({ table: { rows: 64, columns: 1, values }, cycles: 4 }),
    [0.2, 0, 0.8, 0],
    1e-5,
  );
});

test.each(referenceCases("rope_scaling"))(
  "ropeFromConfig matches $name",
  ({ params, expected: rope, tolerance }) => {
    const { inverseFrequencies, attentionFactor } = libraryEngine.ropeFromConfig(
      params.config,
      params.seq_len,
    );
    const wanted = [...rope.inverse_frequencies, rope.attention_factor];
    expectClose(
      [...inverseFrequencies, attentionFactor].map((value, at) => value / wanted[at]),
      wanted.map(() => 1),
      tolerance,
    );
  },
);

test("a config with no RoPE, or with a form not supported, is named and gets no defaults", () => {
  const sized = { hidden_size: 64, num_attention_heads: 2 };
  const refusal = (config) =>
    problemIn(() => libraryEngine.ropeFromConfig({ ...sized, ...config }));
  expect(refusal({ model_type: "bert" }).code).toBe("no_rope");
  expect(refusal({ rope_scaling: { type: "novel" } })).toMatchObject({
    code: "unsupported_rope",
    found: "novel",
  });
  expect(refusal({ rope_parameters: { full_attention: {} } }).code).toBe("unsupported_rope");
  expect(refusal({ rope_scaling: { type: "linear" } }).argument).toBe("factor");
});
