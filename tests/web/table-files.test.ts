import { expect, test } from "vitest";
import { tableAsCsv, tableAsNpy } from "../../web/engine/table-files.ts";
import { sourceOf } from "../../web/engine/tables.ts";
import { csvLines } from "../../web/support/files/csv.ts";
import { dataFile, engine } from "./helpers.ts";

const tiny = sourceOf({ rows: 2, columns: 3, values: Float32Array.of(0, 1, -0.5, 0.25, 2, 3) });

test(".npy is byte for byte what NumPy saves", async () => {
  expect(Buffer.from(await (await tableAsNpy(tiny)).arrayBuffer())).toEqual(
    dataFile("saved-by-numpy.npy"),
  );
});

test("CSV follows the language's decimal sign", async () => {
  expect(await (await tableAsCsv(tiny, "Posição", ",")).text()).toBe(
    "Posição;d0;d1;d2\r\n0;0;1;-0,5\r\n1;0,25;2;3\r\n",
  );
});

test("a CSV written in several parts reads back exactly", async () => {
  const table = engine.table({ scheme: "sinusoidal", positions: 700, dimensions: 100 });
  const lines = (await (await tableAsCsv(sourceOf(table), "Position", ".")).text())
    .trim()
    .split("\r\n")
    .slice(1);
  expect(lines.map((line) => Number.parseInt(line, 10))).toEqual([...Array(700).keys()]);
  expect(Float32Array.from(lines.flatMap((line) => line.split(",").slice(1)))).toEqual(
    table.values,
  );
});

test("text never becomes a formula or another cell", () => {
  expect(csvLines([["=1+1", "@x", " -2", 'a,"b"', -2]], ".")).toBe(
    `'=1+1,'@x,' -2,"a,""b""",-2\r\n`,
  );
});
