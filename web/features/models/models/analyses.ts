import { html, type TemplateResult } from "lit";
import { readColumn, sourceOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { chart } from "../../../ui/chart/chart.ts";
import { pointsOf } from "../../../ui/chart/spec.ts";
import { boundOf } from "../../../ui/drawing/colour-scale.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { positionTitles, tableMap } from "../../../ui/heatmap/table-map.ts";
import type { TableAnalysis } from "../../checker/tool-job.ts";
import { axisName } from "../../experiments/helix/curve.ts";
import { neighboursIn, peakOf } from "./caption.ts";
import { drawPatchAxes, drawPatchSimilarity, type Grid } from "./patches.ts";
import type { Values } from "./settings.ts";

/** A lower map has no room for the title of its rows. */
const LEAST_MAP_HEIGHT = 260;
const DASHES = [[], [6, 3], [2, 3]];
/** A few huge values would wash out the rest, so the colours end at this quantile. */
const COLOURED_SHARE = 0.99;

function typicalBound({ values }: Table): number {
  const stride = Math.ceil(values.length / 5000) | 1;
  const sizes = Float32Array.from({ length: Math.ceil(values.length / stride) }, (_, at) =>
    Math.abs(values[at * stride] ?? 0),
  ).sort();
  return boundOf([sizes[Math.floor(COLOURED_SHARE * (sizes.length - 1))] ?? 0]);
}

interface Placing {
  title: string;
  height: number;
  /** Whether the takeaway is about this table. */
  isSubject: boolean;
  /** Only for an image's table. */
  grid?: Grid;
}

/** One view of one table. */
export function drawAnalysis(
  appearance: Appearance,
  view: Exclude<Values["view"], "helix">,
  analysis: TableAnalysis,
  { title, height, isSubject, grid }: Placing,
): TemplateResult {
  const { locale, palette } = appearance;
  const { models: text, common } = locale.text;
  const mapHeight = Math.max(height, LEAST_MAP_HEIGHT);
  if (grid && view === "similarity")
    return drawPatchSimilarity(appearance, grid, analysis, title, 170, isSubject);
  if (grid && view === "components") return drawPatchAxes(appearance, grid.side, analysis, title);
  const views: Record<typeof view, (analysis: TableAnalysis) => TemplateResult> = {
    table({ table }) {
      const bound = typicalBound(table);
      const titles = { ...positionTitles(locale), ...(grid && { rows: locale.text.grid.patch }) };
      return tableMap(appearance, table, {
        title,
        titles,
        range: [-bound, bound],
        height: mapHeight,
      });
    },
    similarity: ({ similarity }) =>
      tableMap(appearance, similarity, {
        title,
        range: [-1, 1],
        titles: { rows: common.position, columns: common.position, values: text.cosine },
        height: mapHeight,
        picked: neighboursIn(similarity),
        isSubject,
      }),
    components: ({ coordinates, explained }) =>
      chart(appearance, {
        title,
        height,
        subject: isSubject
          ? pointsOf(readColumn(sourceOf(coordinates), 0))[coordinates.rows >> 2]
          : undefined,
        x: { title: common.position, min: 0, max: Math.max(1, coordinates.rows - 1), whole: true },
        y: { title: common.value },
        series: Array.from(explained, (_, index) => ({
          label: axisName(locale, explained, index),
          colour: [palette.position, palette.accent, palette.ink][index] ?? palette.ink,
          dash: DASHES[index],
          points: pointsOf(readColumn(sourceOf(coordinates), index)),
        })),
      }),
    spectrum: ({ spectrum }) =>
      chart(appearance, {
        title,
        height,
        subject: isSubject ? peakOf(spectrum) : undefined,
        x: { title: text.cycles, min: 1, max: Math.max(2, spectrum.length), whole: true },
        y: { title: text.share, min: 0, percent: true },
        series: [
          {
            label: text.share,
            colour: palette.position,
            shape: "line and dots",
            points: pointsOf(spectrum, 1),
          },
        ],
      }),
  };
  return html`<div class="stack tight">${views[view](analysis)}</div>`;
}
