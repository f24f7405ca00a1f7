import { html, type TemplateResult } from "lit";
import { readColumn, readRows, type TableSource } from "../../../engine/tables.ts";
import { chart } from "../../../ui/chart/chart.ts";
import { pointsOf } from "../../../ui/chart/spec.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import type { Cell, Region } from "../../../ui/heatmap/spec.ts";

interface Curves {
  source: TableSource;
  region: Region;
  range: readonly [number, number];
  picked: Cell;
  pick(cell: Cell): void;
}

/** The picked row and the picked column, each across the part of the table in view. */
export function curves(
  appearance: Appearance,
  { source, region, range, picked, pick }: Curves,
): TemplateResult {
  const { locale, palette } = appearance;
  const { common, heatmap } = locale.text;
  const curve = (
    title: string,
    axis: string,
    values: Float32Array,
    first: number,
    count: number,
    key: keyof Cell,
  ) => {
    const last = first + count - 1;
    return html`<div class="stack tight">
      ${chart(appearance, {
        title,
        height: 150,
        series: [
          {
            label: common.value,
            colour: palette.position,
            shape:
              key === "column"
                ? count <= 128
                  ? "bars"
                  : "dots"
                : count <= 32
                  ? "line and dots"
                  : "line",
            points: pointsOf(values.subarray(first, last + 1), first),
          },
        ],
        x: { title: axis, min: first, max: Math.max(last, first + 1), whole: true },
        y: { title: common.value, min: range[0], max: range[1] },
        marker: picked[key] >= first && picked[key] <= last ? { x: picked[key] } : undefined,
        pick: (x) => pick({ ...picked, [key]: Math.min(x, last) }),
      })}
    </div>`;
  };
  const { row, column } = picked;
  return html`<div class="columns">
    ${curve(locale.fill(heatmap.rowCurve, { row }), common.dimension, readRows(source, row, 1).values, region.left, region.columns, "column")}
    ${curve(locale.fill(heatmap.columnCurve, { column }), common.position, readColumn(source, column), region.top, region.rows, "row")}
  </div>`;
}
