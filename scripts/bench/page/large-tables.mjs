import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Failure } from "../../support/commands.mjs";
import { median, repeat, under } from "../measure.mjs";
import { inChromium, LAPTOP } from "./visit.mjs";

const RUNS = 3;
const [POSITIONS, DIMENSIONS] = [8192, 4096];
const FREQUENCIES = Array.from(
  { length: DIMENSIONS },
  (_, column) => 10000 ** (-(column - (column % 2)) / DIMENSIONS),
);

/** @typedef {(row: number, column: number) => number} Cell */
/** @typedef {{ title: string, figure: "checker" | "models", shape: [number, number], cell: Cell, says: string }} Case */

/** @type {Cell} */
const paper = (row, column) => (column % 2 ? Math.cos : Math.sin)(row * (FREQUENCIES[column] ?? 0));

/** Noise of full rank, which is the hardest case for PCA. @type {Cell} */
const noise = (row, column) => (Math.sin(row * 12.9898 + column * 78.233) * 43758.5453) % 1;

/** @type {(title: string, says: string, cell: Cell, shape?: [number, number]) => Case} */
const check = (title, says, cell, shape = [POSITIONS, DIMENSIONS]) => ({
  title,
  figure: "checker",
  shape,
  cell,
  says,
});

/** @type {Case[]} */
const CASES = [
  check("correct", ".headline.correct", paper),
  check("in degrees", ".headline.mistake", (row, column) => paper((row * Math.PI) / 180, column)),
  check("transposed", ".headline.mistake", (row, column) => paper(column, row), [
    DIMENSIONS,
    POSITIONS,
  ]),
  check("equal in every row", ".headline.mistake", (_, column) => paper(0, column)),
  check("random", ".headline.unrecognized", noise),
  // The last row is among those that the search samples, so the one before it is the harder case.
  check("wrong in one late cell", ".headline.unrecognized", (row, column) =>
    row === POSITIONS - 2 && column === DIMENSIONS - 1 ? 0 : paper(row, column),
  ),
  { title: "random", figure: "models", shape: [2048, 2048], cell: noise, says: "posenc-ui-chart" },
];

/**
 * The parts of a safetensors file, which both figures read.
 * @param {Case} measured
 */
function fileOf({ shape, cell }) {
  const [rows, columns] = shape;
  const values = new Float32Array(rows * columns).map((_, at) =>
    cell(Math.floor(at / columns), at % columns),
  );
  const tensor = { dtype: "F32", shape, data_offsets: [0, values.byteLength] };
  const header = Buffer.from(JSON.stringify({ "wpe.weight": tensor }));
  return [
    new Uint8Array(BigUint64Array.of(BigInt(header.length)).buffer),
    header,
    new Uint8Array(values.buffer),
  ];
}

/**
 * Seconds from choosing the file until its result is on screen.
 * @param {import("./visit.mjs").Visit} visit
 * @param {Case} measured
 * @param {string} path
 */
async function analyse({ page, go }, { title, figure, says }, path) {
  await go(`embed=${figure}&checker.example=none&models.view=components`);
  const element = page.locator(`posenc-${figure}`);
  const input = element.locator("input[type=file]");
  await input.waitFor({ state: "attached" });
  const began = performance.now();
  await input.setInputFiles(path);
  // Real models opens on a recording, which the progress bar replaces.
  await element.locator("progress").waitFor({ state: "attached" });
  await element.evaluate(async ({ shadowRoot }) => {
    const isOver = () =>
      shadowRoot?.querySelector("canvas, .notice") && !shadowRoot.querySelector("progress");
    while (!isOver()) await new Promise(requestAnimationFrame);
    await new Promise((resume) => setTimeout(resume));
  });
  const seconds = (performance.now() - began) / 1000;
  if ((await element.locator(says).count()) === 0)
    throw new Failure(`The ${figure} figure got the table that is ${title} wrong.`);
  return seconds;
}

/**
 * Seconds from choosing a file that holds no table until the checker says so.
 * @param {import("./visit.mjs").Visit} visit
 * @param {string} path
 */
async function refuse({ page, go }, path) {
  await go("embed=checker&checker.example=none");
  const input = page.locator("posenc-checker input[type=file]");
  await input.waitFor({ state: "attached" });
  const began = performance.now();
  await input.setInputFiles(path);
  await page.locator("posenc-checker .notice", { hasText: "too many lines" }).waitFor();
  return (performance.now() - began) / 1000;
}

export const benchLargeTables = inChromium(async (visit) => {
  const folder = await mkdtemp(join(tmpdir(), "posenc-"));
  const path = join(folder, "table.safetensors");
  const findings = [];
  try {
    for (const measured of CASES) {
      await writeFile(path, fileOf(measured));
      const runs = await repeat(RUNS, () => visit(LAPTOP, (each) => analyse(each, measured, path)));
      const { figure, shape, title } = measured;
      findings.push(under(`${figure}, ${shape.join(" × ")}, ${title}`, median(runs), 3, " s"));
    }
    const column = join(folder, "column.csv");
    await writeFile(column, "0.8415\r\n".repeat(7.5e6));
    const runs = await repeat(RUNS, () => visit(LAPTOP, (each) => refuse(each, column)));
    findings.push(under("checker, 60 MB of text in one column, refused", median(runs), 3, " s"));
  } finally {
    await rm(folder, { recursive: true });
  }
  return findings;
});
