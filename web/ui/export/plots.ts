import { readRows, rowOf } from "../../engine/tables.ts";
import type { Cell } from "../../support/files/csv.ts";
import { drawChartOnce } from "../chart/draw.ts";
import type { ChartSpec } from "../chart/spec.ts";
import { textWidth } from "../drawing/svg.ts";
import type { Appearance } from "../elements/element.ts";
import { paintHeatmap } from "../heatmap/painter.ts";
import type { HeatmapSpec } from "../heatmap/spec.ts";
import { node, placed } from "./nodes.ts";
import type { Drawn } from "./spec.ts";
import { paintedAsSvg } from "./svg-canvas.ts";

// Charts and heatmaps, drawn from their specs.

const PLOT = { width: 720, height: 340 };
const MAP_HEIGHT = 480;
const KEY = { size: 13, swatch: 30, gap: 18, height: 20 };
/** A heatmap's cells are pixels: this many to each unit of the drawing. */
const CELL_DENSITY = 2;

export const plotOf = (
  spec: ChartSpec,
  appearance: Appearance,
  { width, height } = PLOT,
): Element => paintedAsSvg(width, height, (canvas) => drawChartOnce(canvas, { spec, appearance }));

export function mapOf(
  spec: HeatmapSpec,
  appearance: Appearance,
  { width, height } = { ...PLOT, height: MAP_HEIGHT },
): Drawn {
  const paint = (canvas: HTMLCanvasElement) =>
    paintHeatmap(canvas, { ...spec, height }, appearance, width, CELL_DENSITY);
  return { element: paintedAsSvg(width, height, paint), width, height };
}

/** A chart under its legend, at one size whatever the screen. */
export function chartOf(spec: ChartSpec, appearance: Appearance): Drawn {
  let [x, y] = [0, 0];
  // A figure may have its key elsewhere. Alone, a chart needs one unless its points name themselves.
  const isKeyed =
    spec.hideLegend && spec.series.some(({ points }) => points.some(({ label }) => label));
  const keys = (isKeyed ? [] : spec.series).map(({ label, colour, dash, shape }) => {
    const width = KEY.swatch + textWidth(label, KEY.size);
    if (x > 0 && x + width > PLOT.width) [x, y] = [0, y + KEY.height];
    const swatch = node("path", {
      d: shape === "dots" ? "M9 8h6" : "M0 8h24",
      stroke: colour,
      "stroke-width": shape === "dots" || shape === "bars" ? 6 : 2.5,
      "stroke-dasharray": dash?.join(" ") || undefined,
    });
    const key = placed(
      x,
      y,
      swatch,
      node("text", { x: KEY.swatch, y: 12.5, "font-size": KEY.size }, label),
    );
    x += width + KEY.gap;
    return key;
  });
  const top = keys.length > 0 ? y + KEY.height : 0;
  const element = node("g", {}, ...keys, placed(0, top, plotOf(spec, appearance)));
  return { element, width: PLOT.width, height: top + PLOT.height };
}

/** A row for each point. */
export function chartData({ series, x, y }: ChartSpec, { locale }: Appearance): Cell[][] {
  const words = locale.text.common.exports;
  const hasLabels = series.some(({ points }) => points.some(({ label }) => label));
  const hasBands = series.some(({ band }) => band);
  const columns = <Each>(plain: Each[], label: Each, band: Each[]) => [
    ...plain,
    ...(hasLabels ? [label] : []),
    ...(hasBands ? band : []),
  ];
  return [
    columns([words.series, x.title, y.title], words.point, [words.least, words.greatest]),
    ...series.flatMap(({ label, points, band }) =>
      points.map((point) => {
        const { min = "", max = "" } = band?.find((each) => each.x === point.x) ?? {};
        return columns<Cell>([label, point.x, point.y], point.label ?? "", [min, max]);
      }),
    ),
  ];
}

/** For a map of tokens against tokens, whose rows and columns have names. */
export function squareData({ source, titles }: HeatmapSpec, symbols: readonly string[]): Cell[][] {
  const table = readRows(source, 0, source.rows);
  return [
    [`${titles.rows} / ${titles.columns}`, ...symbols],
    ...symbols.map((symbol, row) => [symbol, ...rowOf(table, row)]),
  ];
}
