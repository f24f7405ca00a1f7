import { expect, test } from "vitest";
import { loadEngine } from "../../web/engine/load.ts";
import { npyHeader } from "../../web/engine/table-files.ts";
import { differenceOf } from "../../web/features/checker/checker/maps.ts";
import { tableAnalyses, tableCheck } from "../../web/features/checker/tool-job.ts";
import { readTable } from "../../web/library.ts";
import { expectClose } from "./helpers.ts";

const engine = await loadEngine();

const tableOf = (rows, columns, cell) => ({
  rows,
  columns,
  values: Float32Array.from({ length: rows * columns }, (_, at) =>
    cell(Math.floor(at / columns), at % columns),
  ),
});

const paper = (columns) => (row, column) =>
  (column % 2 ? Math.cos : Math.sin)(row / 10000 ** ((column - (column % 2)) / columns));

/** Runs a job to its end. Its share done must rise to 1, and never by much at once. */
function resultOf(job) {
  const shares = [0];
  for (let done = false; !done; shares.push(job.snapshot().share)) ({ done } = job.work.next());
  const rises = shares.slice(1).map((share, at) => share - shares[at]);
  expect(Math.min(...rises)).toBeGreaterThan(-1e-12);
  expect(Math.max(...rises)).toBeLessThan(0.25);
  expect(shares.at(-1)).toBe(1);
  return job.snapshot().result;
}

/** The DCT's vectors are orthonormal, and all but the first have a mean of 0. */
const dct = (size, k) =>
  Array.from(
    { length: size },
    (_, at) => Math.sqrt(2 / size) * Math.cos((Math.PI * k * (at + 0.5)) / size),
  );

/** A table with these singular values, plus a constant that centring must remove. */
function planted(rows, columns, singularValues) {
  const parts = singularValues.map((size, k) => [size, dct(rows, k + 1), dct(columns, k + 1)]);
  return tableOf(rows, columns, (row, column) =>
    parts.reduce((sum, [size, left, right]) => sum + size * left[row] * right[column], 0.25),
  );
}

test("a wide table's components are its planted ones, though each is within 1% of the next", () => {
  const sizes = Array.from({ length: 299 }, (_, k) => 10 * 0.99 ** k);
  const total = sizes.reduce((sum, size) => sum + size ** 2, 0);
  const table = planted(403, 301, sizes);
  const { coordinates, explained } = engine.principalComponents({ table, count: 3 });
  expectClose(
    explained,
    sizes.slice(0, 3).map((size) => size ** 2 / total),
    1e-7,
  );
  const axes = [1, 2, 3].map((k) => dct(403, k));
  expectClose(
    coordinates.values,
    tableOf(403, 3, (row, k) => sizes[k] * axes[k][row]).values,
    1e-3,
  );
});

test.each([
  [[2, 2, 2, 2, 2], 6, [0.2, 0.2, 0.2, 0.2, 0.2, 0]],
  [[3, 1], 3, [0.9, 0.1, 0]],
  [[], 2, [0, 0]],
])("a wide table of singular values %j has no other component", (sizes, count, shares) => {
  const { explained } = engine.principalComponents({ table: planted(9, 300, sizes), count });
  expectClose(explained, shares, 1e-6);
});

test.each([300, 301])(
  "Real models' maps hold each pair of rows' cosine, at width %i",
  (columns) => {
    const rows = 101;
    const cell = (row, column) => Math.sin(row * row + 7 * row * column);
    const cosines = (of) => {
      const vectors = Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, (_, column) => of(row, column)),
      );
      const dot = (a, b) => vectors[a].reduce((sum, value, at) => sum + value * vectors[b][at], 0);
      return tableOf(rows, rows, (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) || 0)
        .values;
    };
    const { model, sinusoidal } = resultOf(
      tableAnalyses(engine, { table: tableOf(rows, columns, cell) }),
    );
    expectClose(model.similarity.values, cosines(cell), 1e-5);
    expectClose(sinusoidal.similarity.values, cosines(paper(columns)), 1e-5);
  },
);

test("the checker's job finds and maps one wrong cell in a file of several pieces", async () => {
  const [rows, columns] = [4100, 520];
  const error = (row, column) => (row === 4098 && column === 5 ? 0.5 : 0);
  const { values } = tableOf(rows, columns, (...at) => paper(columns)(...at) + error(...at));
  const input = await new Blob([npyHeader(rows, columns), values]).arrayBuffer();
  const checked = resultOf(tableCheck(engine, { file: input }));
  expect(checked.diagnosis).toMatchObject({
    verdict: "unrecognized",
    firstDifference: { row: 4098, column: 5 },
  });
  const window = { start: 2, step: 2, rows: 2049, firstColumn: 3, columns: 517 };
  expectClose(
    differenceOf(engine, checked).read(window).values,
    tableOf(2049, 517, (row, column) => error(2 + 2 * row, 3 + column)).values,
    1e-6,
  );
});

test("a column-major file wider than one piece is read by rows", async () => {
  const header = Buffer.from(await new Blob([npyHeader(3, 37)]).arrayBuffer());
  header.write("True ", header.indexOf("False"));
  const stored = tableOf(37, 3, (column, row) => 100 * row + column).values;
  expect(readTable(Buffer.concat([header, Buffer.from(stored.buffer)]))).toEqual(
    tableOf(3, 37, (row, column) => 100 * row + column),
  );
});
