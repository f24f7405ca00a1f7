import type { ChartConfiguration, ChartDataset, Plugin, ScaleOptions } from "chart.js";
import type { Look } from "./element.ts";
import { FONT } from "./palette.ts";

export interface Point {
  x: number;
  y: number;
  /** Written beside the point, where there is room. */
  label?: string;
}

export interface Series {
  label: string;
  colour: string;
  points: Point[];
  dash?: readonly number[];
  /** Shaded behind the line. */
  band?: { x: number; min: number; max: number }[];
  /** Larger dots and bold labels. */
  strong?: boolean;
  /** A line unless said otherwise. */
  shape?: "line" | "dots" | "line and dots";
}

export interface Axis {
  title: string;
  min?: number;
  max?: number;
  whole?: boolean;
  percent?: boolean;
  logarithmic?: boolean;
}

export interface ChartSpec {
  /** What the chart shows, for readers who cannot see it. */
  description: string;
  series: Series[];
  x: Axis;
  y: Axis;
  /** A vertical line. */
  marker?: { x: number; label?: string };
  height?: number;
  hideLegend?: boolean;
  pick?(x: number): void;
}

export const pointsOf = (values: ArrayLike<number>, firstX = 0): Point[] =>
  Array.from(values, (y, index) => ({ x: firstX + index, y }));

export const printOn = ({ locale }: Look, axis: Axis, value: number): string =>
  axis.percent ? locale.percent(value) : locale.number(value, 3);

const font = { family: FONT, size: 12 };

function scale(axis: Axis, look: Look, ticks: number): ScaleOptions<"linear"> {
  const { muted, line, outline } = look.palette;
  return {
    type: (axis.logarithmic ? "logarithmic" : "linear") as "linear",
    min: axis.min,
    max: axis.max,
    title: { display: true, text: axis.title, color: muted, font, padding: 2 },
    grid: { color: ({ tick }) => (tick?.value === 0 ? outline : line), tickLength: 4 },
    border: { display: false },
    ticks: {
      color: muted,
      font,
      maxRotation: 0,
      maxTicksLimit: ticks,
      includeBounds: false,
      precision: axis.whole ? 0 : undefined,
      callback: (value) =>
        axis.logarithmic && !/^10*$/.test(String(value))
          ? null
          : printOn(look, axis, Number(value)),
    },
  };
}

const dataset = ({
  label,
  colour,
  points,
  dash = [],
  shape = "line",
  strong,
}: Series): ChartDataset<"line", Point[]> => ({
  label,
  data: points,
  borderColor: colour,
  backgroundColor: colour,
  borderDash: [...dash],
  borderWidth: points.length > 400 ? 1 : 2,
  borderJoinStyle: "round",
  showLine: shape !== "dots",
  pointRadius: shape === "line" && points.length > 1 ? 0 : strong ? 5 : 2.5,
  clip: 6,
});

export const bandPlugin = (current: () => ChartSpec): Plugin<"line"> => ({
  id: "bands",
  beforeDatasetsDraw({ ctx: context, chartArea, scales: { x, y } }) {
    if (!x || !y) return;
    context.save();
    context.beginPath();
    context.rect(chartArea.left, chartArea.top, chartArea.width, chartArea.height);
    context.clip();
    context.globalAlpha = 0.16;
    for (const { band = [], colour } of current().series) {
      context.beginPath();
      for (const at of band) context.lineTo(x.getPixelForValue(at.x), y.getPixelForValue(at.min));
      for (const at of band.toReversed())
        context.lineTo(x.getPixelForValue(at.x), y.getPixelForValue(at.max));
      context.fillStyle = colour;
      context.fill();
    }
    context.restore();
  },
});

export const markerPlugin = (current: () => { spec: ChartSpec; look: Look }): Plugin<"line"> => ({
  id: "marker",
  beforeDatasetsDraw({ ctx: context, chartArea, scales }) {
    const { spec, look } = current();
    if (!spec.marker || !scales.x) return;
    const x = scales.x.getPixelForValue(spec.marker.x);
    context.save();
    context.fillStyle = look.palette.muted;
    context.fillRect(x - 0.75, chartArea.top, 1.5, chartArea.height);
    context.font = `${font.size}px ${FONT}`;
    context.textAlign = "center";
    const half = context.measureText(spec.marker.label ?? "").width / 2;
    const centre = Math.min(Math.max(x, chartArea.left + half), chartArea.right - half);
    context.fillText(spec.marker.label ?? "", centre, chartArea.top - 5);
    context.restore();
  },
});

export const chartConfig = (spec: ChartSpec, look: Look): ChartConfiguration<"line", Point[]> => ({
  type: "line",
  data: { datasets: spec.series.map(dataset) },
  options: {
    animation: false,
    parsing: false,
    maintainAspectRatio: false,
    locale: look.locale.tag,
    layout: { padding: { top: spec.marker?.label ? 18 : 6, right: 8 } },
    interaction: { mode: "nearest", axis: spec.hideLegend ? "xy" : "x", intersect: false },
    scales: { x: scale(spec.x, look, 9), y: scale(spec.y, look, 6) },
    onClick: ({ x }, _, chart) => spec.pick?.(chart.scales.x?.getValueForPixel(x ?? 0) ?? 0),
    plugins: {
      tooltip: {
        titleFont: font,
        bodyFont: font,
        callbacks: {
          title: ([item]) => `${spec.x.title}: ${printOn(look, spec.x, item?.parsed.x ?? 0)}`,
          label: ({ dataset, parsed, raw }) =>
            ` ${(raw as Point).label ?? dataset.label}: ${printOn(look, spec.y, parsed.y ?? 0)}`,
        },
      },
    },
  },
});
