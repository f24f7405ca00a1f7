import type { Chart, ChartConfiguration, ChartDataset, ChartEvent, ScaleOptions } from "chart.js";
import { FONT } from "../../support/fonts.ts";
import { clamp } from "../../support/ranges.ts";
import { projection } from "../drawing/projection.ts";
import type { Appearance } from "../elements/element.ts";
import { type Axis, type ChartSpec, type Point, printOn, type Series } from "./spec.ts";

const font = { family: FONT, size: 12 };

function scale(axis: Axis, appearance: Appearance, ticks: number): ScaleOptions<"linear"> {
  const { muted, line, outline } = appearance.palette;
  return {
    type: (axis.logarithmic ? "logarithmic" : "linear") as "linear",
    min: axis.min,
    max: axis.max,
    title: { display: true, text: axis.title, color: muted, font, padding: 2 },
    grid: {
      offset: false,
      color: ({ tick }) => (tick?.value === 0 ? outline : line),
      tickLength: 4,
    },
    border: { display: false },
    ticks: {
      color: muted,
      font,
      maxRotation: 0,
      maxTicksLimit: ticks,
      includeBounds: false,
      precision: axis.whole ? 0 : undefined,
      callback: (value) =>
        axis.logarithmic && !/^(10*|0\.0*1|1e-\d+)$/.test(String(value))
          ? null
          : printOn(appearance, axis, Number(value)),
    },
  };
}

/** Thick strokes of a line that turns this often would merge, and take ten times as long to draw. */
const BUSY_TURNS = 48;

function isBusy(points: Point[]): boolean {
  if (points.length <= 128) return false;
  const rise = (at: number) => (points[at]?.y ?? Number.NaN) - (points[at - 1]?.y ?? Number.NaN);
  return points.filter((_, at) => rise(at) * rise(at + 1) < 0).length > BUSY_TURNS;
}

const dataset = ({
  label,
  colour,
  points,
  dash = [],
  shape = "line",
  strong,
}: Series): ChartDataset<"line", Point[]> => ({
  type: (shape === "bars" ? "bar" : "line") as "line",
  label,
  data: points,
  borderColor: colour,
  backgroundColor: colour,
  borderDash: [...dash],
  borderWidth: shape === "bars" ? 0 : isBusy(points) ? 1 / devicePixelRatio : 2,
  borderJoinStyle: "round",
  showLine: shape !== "dots",
  pointRadius: shape === "line" && points.length > 1 ? 0 : strong ? 5 : 2.5,
  clip: 6,
});

function pickAt(spec: ChartSpec, { x }: ChartEvent, { scales: { x: axis } }: Chart): void {
  if (axis) spec.pick?.(clamp(Math.round(axis.getValueForPixel(x ?? 0) ?? 0), axis));
}

export const chartConfig = (
  spec: ChartSpec,
  appearance: Appearance,
): ChartConfiguration<"line", Point[]> => ({
  type: "line",
  data: { datasets: spec.series.map(dataset) },
  options: {
    animation: false,
    // Left unset, it follows the window from one screen to another.
    devicePixelRatio: projection.density > 1 ? devicePixelRatio * projection.density : undefined,
    parsing: false,
    maintainAspectRatio: false,
    locale: appearance.locale.tag,
    layout: { padding: { top: spec.marker?.label ? 18 : 6, right: 8 } },
    interaction: { mode: "nearest", axis: spec.hideLegend ? "xy" : "x", intersect: false },
    scales: { x: scale(spec.x, appearance, 9), y: scale(spec.y, appearance, 6) },
    // Pointer events, because a finger that starts to scroll stops sending them.
    events: ["pointermove", "mouseout", "click"],
    onClick: (event, _, chart) => pickAt(spec, event, chart),
    onHover: (event, _, chart) =>
      (event.native as PointerEvent).buttons === 1 && pickAt(spec, event, chart),
    plugins: {
      tooltip: {
        titleFont: font,
        bodyFont: font,
        callbacks: {
          title: ([item]) => `${spec.x.title}: ${printOn(appearance, spec.x, item?.parsed.x ?? 0)}`,
          label: ({ dataset, parsed, raw }) =>
            ` ${(raw as Point).label ?? dataset.label}: ${printOn(appearance, spec.y, parsed.y ?? 0)}`,
        },
      },
    },
  },
});
