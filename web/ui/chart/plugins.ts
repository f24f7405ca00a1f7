import type { Plugin } from "chart.js";
import { html, nothing, render } from "lit";
import { FONT } from "../../support/fonts.ts";
import { LabelRoom } from "../drawing/label-room.ts";
import { announceSubject } from "../elements/subject.ts";
import type { ChartSource, Point } from "./spec.ts";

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
    const { spec, appearance } = view;
    if (!spec.marker || !scales.x) return;
    const x = scales.x.getPixelForValue(spec.marker.x);
    context.save();
    context.fillStyle = appearance.palette.muted;
    context.fillRect(x - 0.75, chartArea.top, 1.5, chartArea.height);
    context.font = `12px ${FONT}`;
    context.textAlign = "center";
    const half = context.measureText(spec.marker.label ?? "").width / 2;
    const centre = Math.min(Math.max(x, chartArea.left + half), chartArea.right - half);
    context.fillText(spec.marker.label ?? "", centre, chartArea.top - 5);
    context.restore();
  },
});

/** Lays an element over the subject and each marked point, so that the figure can find them. */
export const pinPlugin = (view: ChartSource): Plugin<"line"> => ({
  id: "pins",
  afterUpdate({ canvas, scales: { x, y } }) {
    const layer = canvas.parentElement?.querySelector<HTMLElement>(".pins");
    if (!layer || !x || !y) return;
    const { series, subject } = view.spec;
    const place = (point: Point) =>
      `left:${x.getPixelForValue(point.x)}px;top:${y.getPixelForValue(point.y)}px`;
    const marked = series.flatMap(({ points }) =>
      points.filter(({ highlight }) => highlight !== undefined),
    );
    render(
      html`${marked.map((point) => html`<i class="pin" data-highlight=${point.highlight} style=${place(point)}></i>`)}
        ${subject ? html`<i class="pin" data-subject="line" style=${place(subject)}></i>` : nothing}`,
      layer,
    );
    announceSubject(layer);
  },
});

/** Writes each labelled point's name at the first free side. Strong dots, then earlier series, get the room first. */
export const labelPlugin = (view: ChartSource): Plugin<"line"> => ({
  id: "labels",
  afterDatasetsDraw({ ctx: context, scales, chartArea, width: canvasWidth }) {
    const { spec, appearance } = view;
    const placeOf = ({ x, y }: Point) => ({
      x: scales.x?.getPixelForValue(x) ?? 0,
      y: scales.y?.getPixelForValue(y) ?? 0,
    });
    const room = new LabelRoom(
      { x: chartArea.left, y: 0, width: canvasWidth - chartArea.left, height: chartArea.bottom },
      spec.series.flatMap(({ points, strong, shape }) =>
        strong || shape === "dots" ? points.map(placeOf) : [],
      ),
    );
    context.save();
    context.textBaseline = "top";
    context.textAlign = "left";
    context.lineWidth = 3;
    context.lineJoin = "round";
    context.strokeStyle = appearance.palette.page;
    for (const { points, colour, strong } of spec.series) {
      context.font = `${strong ? 700 : 400} 12px ${FONT}`;
      context.fillStyle = colour;
      for (const point of points.filter(({ label }) => label)) {
        const label = String(point.label).slice(0, 20);
        // A label that strays from a plain dot would seem to name another.
        const box = room.claim(placeOf(point), context.measureText(label).width, strong ? 3 : 1);
        if (!box) continue;
        context.strokeText(label, box.x, box.y);
        context.fillText(label, box.x, box.y);
      }
    }
    context.restore();
  },
});
