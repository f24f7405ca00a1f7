import { html, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { readColumn, rowOf, sourceOf, tableOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import type { Cell } from "../../../support/files/csv.ts";
import { memoize } from "../../../support/same.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { HeatmapSpec } from "../../../ui/heatmap/spec.ts";
import { tableMap } from "../../../ui/heatmap/table-map.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import type { TableAnalysis } from "../../checker/tool-job.ts";
import { drawMosaic, type Mosaic } from "../../experiments/grid/mosaic.ts";
import { axisName } from "../../experiments/helix/curve.ts";

/** A vision table's grid, and the patch that the reader has picked on it. */
export interface Grid {
  side: number;
  patch: number;
  pick(patch: number): void;
}

/** What a heatmap's axes and legend take, beside and under its cells. */
const [BESIDE, UNDER] = [51, 72];

/** A number for each patch, where the patch lies in the image. */
function gridMap(
  appearance: Appearance,
  side: number,
  values: Float32Array,
  title: string,
  size: number,
  spec: Partial<HeatmapSpec>,
): TemplateResult {
  const { models: text, common } = appearance.locale.text;
  const titles = { ...text.gridAxes, values: spec.picked ? text.cosine : common.value };
  return html`<div class="stack tight" style="width:${size + BESIDE}px">
    ${tableMap(appearance, { rows: side, columns: side, values }, { title, titles, height: size + UNDER, ...spec })}
  </div>`;
}

/** The picked patch's position vector against every other's. */
export const drawPatchSimilarity = (
  appearance: Appearance,
  { side, patch, pick }: Grid,
  { similarity }: TableAnalysis,
  title: string,
  size: number,
  isSubject: boolean,
): TemplateResult =>
  gridMap(appearance, side, rowOf(similarity, patch), title, size, {
    range: [-1, 1],
    picked: { row: Math.floor(patch / side), column: patch % side },
    pick: ({ row, column }) => pick(row * side + column),
    isSubject,
  });

/** In pixels, with its share of the margin: enough for a finger. */
const LEAST_TILE = 28;

/** A tile for one patch in `step`, each way. */
const mosaicOf = memoize((side: number, step: number, similarity: Table): Mosaic => {
  const lines = Array.from({ length: Math.floor(side / step) }, (_, at) => at * step + (step >> 1));
  const patches = lines.flatMap((row) => lines.map((column) => row * side + column));
  return {
    side,
    across: lines.length,
    patches,
    cosines: tableOf(patches.map((patch) => [...rowOf(similarity, patch)])),
  };
});

/** Every patch against every other, as the Vision Transformer's paper draws it. */
export const drawPatchMosaic = (
  appearance: Appearance,
  { side, patch, pick }: Grid,
  { similarity }: TableAnalysis,
  title: string,
  width: number,
): TemplateResult =>
  drawMosaic(appearance, mosaicOf(side, Math.ceil((side * LEAST_TILE) / width), similarity), {
    title,
    width,
    picked: patch,
    pick,
  });

/** Every patch against every other, for a file. */
export const cosineRows = ({ text }: Locale, similarity: Table): Cell[][] => {
  const patches = inOrder(similarity.rows);
  return [
    [text.grid.patch, ...patches],
    ...patches.map((patch) => [patch, ...rowOf(similarity, patch)]),
  ];
};

export const drawPatchAxes = (
  appearance: Appearance,
  side: number,
  { coordinates, explained }: TableAnalysis,
  title: string,
): TemplateResult =>
  html`<p class="subtitle">${title}</p>
    <div class="maps">${Array.from(explained, (_, axis) => gridMap(appearance, side, readColumn(sourceOf(coordinates), axis), axisName(appearance.locale, explained, axis), 200, {}))}</div>`;
