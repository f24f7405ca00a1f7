import { html, type TemplateResult } from "lit";
import { readColumn, rowOf, sourceOf } from "../../../engine/tables.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { HeatmapSpec } from "../../../ui/heatmap/spec.ts";
import { tableMap } from "../../../ui/heatmap/table-map.ts";
import type { TableAnalysis } from "../../checker/tool-job.ts";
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

export const drawPatchAxes = (
  appearance: Appearance,
  side: number,
  { coordinates, explained }: TableAnalysis,
  title: string,
): TemplateResult =>
  html`<p class="subtitle">${title}</p>
    <div class="maps">${Array.from(explained, (_, axis) => gridMap(appearance, side, readColumn(sourceOf(coordinates), axis), axisName(appearance.locale, explained, axis), 200, {}))}</div>`;
