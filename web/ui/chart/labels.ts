import type { Plugin } from "chart.js";
import { FONT } from "../../support/fonts.ts";
import { LabelRoom } from "../drawing/label-room.ts";
import type { ChartSource, Point } from "./spec.ts";

/** Writes each labelled point's name at the first free side. Strong dots, then earlier series, get the room first. */
export const labelPlugin = (view: ChartSource): Plugin<"line"> => ({
  id: "labels",
  afterDatasetsDraw({ ctx: context, scales, chartArea, width: canvasWidth }) {
    const { spec, look } = view;
    const placeOf = ({ x, y }: Point) => ({
      x: scales.x?.getPixelForValue(x) ?? 0,
      y: scales.y?.getPixelForValue(y) ?? 0,
    });
    const room = new LabelRoom(
      { x: chartArea.left, y: 0, width: canvasWidth - chartArea.left, height: chartArea.bottom },
      spec.series.flatMap(({ points, strong }) => (strong ? points.map(placeOf) : [])),
    );
    context.save();
    context.textBaseline = "top";
    context.textAlign = "left";
    context.lineWidth = 3;
    context.lineJoin = "round";
    context.strokeStyle = look.palette.page;
    for (const { points, colour, strong } of spec.series) {
      context.font = `${strong ? 700 : 400} 12px ${FONT}`;
      context.fillStyle = colour;
      for (const point of points.filter(({ label }) => label)) {
        const label = String(point.label).slice(0, 20);
        const box = room.claim(placeOf(point), context.measureText(label).width);
        if (!box) continue;
        context.strokeText(label, box.x, box.y);
        context.fillText(label, box.x, box.y);
      }
    }
    context.restore();
  },
});
