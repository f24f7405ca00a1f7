// Records the position tables that Real models and `grid` show with no network. It fetches 2 MB.
import { writeFile } from "node:fs/promises";
import { fromRoot } from "../support/paths.mjs";
import { pageCode } from "./record.mjs";

const MODELS = { bert: "google-bert/bert-base-uncased", vit: "google/vit-base-patch16-224" };
/** The rows and columns of the ViT's patches that `grid` has a tile for. */
const TILES = [1, 4, 7, 10, 13];

/** @typedef {import("../../web/library.ts").Table} Table */

/**
 * @param {Table} table
 * @param {number} row
 */
const rowOf = ({ values, columns }, row) => values.subarray(row * columns, (row + 1) * columns);

/**
 * One byte for each value, in units that each row has for itself.
 * @param {Table} table
 */
function quantized(table) {
  const units = Array.from({ length: table.rows }, (_, row) =>
    Number((Math.max(...rowOf(table, row).map(Math.abs)) / 126).toPrecision(3)),
  );
  const bytes = Int8Array.from(table.values, (value, at) =>
    Math.round(value / (units[Math.floor(at / table.columns)] || 1)),
  );
  return { units, bytes: Buffer.from(bytes.buffer).toString("base64") };
}

/**
 * @param {string} path
 * @param {object} content
 */
const save = (path, content) => writeFile(fromRoot(path), `${JSON.stringify(content)}\n`);

export async function recordTables() {
  const { engine, hubRanges, listMatrices, positionTableIn, readMatrix } = await pageCode();
  for (const [name, model] of Object.entries(MODELS)) {
    const read = hubRanges(model, {});
    const tensor = positionTableIn(await listMatrices(read));
    const table = await readMatrix(read, tensor);
    await save(`web/features/models/models/recordings/${name}.json`, {
      model,
      tensor,
      ...quantized(table),
    });
    const { side } = tensor;
    if (!side) continue;
    const cosines = engine.compareRows({ first: table, measure: "cosine" });
    const patches = TILES.flatMap((row) => TILES.map((column) => row * side + column));
    const hundredths = patches.map((patch) =>
      Array.from(rowOf(cosines, patch), (cosine) => Math.round(100 * cosine)),
    );
    await save("web/features/experiments/grid/vit.json", { model, side, patches, hundredths });
  }
}
