import type { Plugin } from "chart.js";
import { FONT } from "../../support/fonts.ts";
import type { ChartSource } from "./spec.ts";

// What is drawn behind a chart's lines.

export const bandPlugin = (view: ChartSource): Plugin<"line"> => ({
  id: "bands",
  beforeDatasetsDraw({ ctx: context, chartArea, scales: { x, y } }) {
    if (!x || !y) return;
    context.save();
    context.beginPath();
    context.rect(chartArea.left, chartArea.top, chartArea.width, chartArea.height);
    context.clip();
    context.globalAlpha = 0.16;
    for (const { band = [], colour } of view.spec.series) {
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

export const markerPlugin = (view: ChartSource): Plugin<"line"> => ({
  id: "marker",
  beforeDatasetsDraw({ ctx: context, chartArea, scales }) {
    const { spec, look } = view;
    if (!spec.marker || !scales.x) return;
    const x = scales.x.getPixelForValue(spec.marker.x);
    context.save();
    context.fillStyle = look.palette.muted;
    context.fillRect(x - 0.75, chartArea.top, 1.5, chartArea.height);
    context.font = `12px ${FONT}`;
    context.textAlign = "center";
    const half = context.measureText(spec.marker.label ?? "").width / 2;
    const centre = Math.min(Math.max(x, chartArea.left + half), chartArea.right - half);
    context.fillText(spec.marker.label ?? "", centre, chartArea.top - 5);
    context.restore();
  },
});
