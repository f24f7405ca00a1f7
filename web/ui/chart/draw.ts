import {
  BarController,
  BarElement,
  BasicPlatform,
  Chart,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  Tooltip,
} from "chart.js";
import type { Appearance } from "../elements/element.ts";
import { isPrinting } from "../elements/printing.ts";
import { chartConfig } from "./config.ts";
import { bandPlugin, labelPlugin, markerPlugin, pinPlugin } from "./plugins.ts";
import type { ChartSource, Point } from "./spec.ts";

Chart.register(
  BarController,
  BarElement,
  LineController,
  LineElement,
  PointElement,
  LinearScale,
  LogarithmicScale,
  Tooltip,
);

export type LineChart = Chart<"line", Point[]>;

/** Runs Chart.js once out of sight. Its first chart is otherwise one task, long enough to be felt. */
export function warmUp(appearance: Appearance): void {
  const series = [{ label: "", colour: "#000", points: [0, 1].map((x) => ({ x, y: x })) }];
  const config = chartConfig(
    { title: "", x: { title: "x" }, y: { title: "y" }, series },
    appearance,
  );
  const options = { ...config.options, responsive: false };
  new Chart(document.createElement("canvas"), { ...config, options }).destroy();
}

/** Paints a chart that is not in the document, at its canvas's size. */
export function drawChartOnce(canvas: HTMLCanvasElement, source: ChartSource): void {
  const { data, options } = chartConfig(source.spec, source.appearance);
  // With `segment`, a line is drawn on the context itself, and not through a Path2D.
  for (const dataset of data.datasets) dataset.segment = {};
  new Chart(canvas, {
    type: "line",
    data,
    options: { ...options, responsive: false, devicePixelRatio: 1 },
    platform: BasicPlatform,
    plugins: [bandPlugin(source), markerPlugin(source), labelPlugin(source)],
  }).destroy();
}

/** Brings a chart up to date with its view, making it if there is none yet. */
export function drawChart(
  canvas: HTMLCanvasElement,
  view: ChartSource,
  chart: LineChart | undefined,
): LineChart {
  const config = chartConfig(view.spec, view.appearance);
  if (!chart) {
    const plugins = [bandPlugin(view), markerPlugin(view), labelPlugin(view), pinPlugin(view)];
    return new Chart(canvas, { ...config, plugins });
  }
  // Chart.js keeps its work on a dataset for as long as the object stays the same.
  const kept = chart.data.datasets;
  chart.data.datasets = config.data.datasets.map((next, index) =>
    Object.assign(kept[index]?.type === next.type ? (kept[index] ?? {}) : {}, next),
  );
  chart.options = config.options ?? {};
  chart.update();
  // Printing does not wait for Chart.js's resize observer, which can also miss a quick second change.
  const plot = canvas.parentElement;
  if (plot?.clientWidth && (isPrinting() || Math.abs(plot.clientWidth - chart.width) > 1))
    chart.resize(plot.clientWidth, plot.clientHeight);
  return chart;
}
