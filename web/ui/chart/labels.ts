import type { Plugin } from "chart.js";
import { FONT } from "../../support/fonts.ts";
import type { Box } from "../drawing/box.ts";
import type { ChartSource, Point } from "./spec.ts";

const HEIGHT = 14;

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Writes each labelled point's name at the first free side. Strong dots, then earlier series, get the room first. */
export const labelPlugin = (view: ChartSource): Plugin<"line"> => ({
  id: "labels",
  afterDatasetsDraw({ ctx: context, scales, chartArea, width: canvasWidth }) {
    const { spec, look } = view;
    const placeOf = ({ x, y }: Point) => ({
      x: scales.x?.getPixelForValue(x) ?? 0,
      y: scales.y?.getPixelForValue(y) ?? 0,
    });
    const taken: Box[] = spec.series
      .flatMap(({ points, strong }) => (strong ? points.map(placeOf) : []))
      .map(({ x, y }) => ({ x: x - 4, y: y - 3, width: 8, height: 8 }));
    context.save();
    context.textBaseline = "top";
    context.textAlign = "left";
    context.lineWidth = 3;
    context.lineJoin = "round";
    context.strokeStyle = look.palette.card;
    for (const { points, colour, strong } of spec.series) {
      context.font = `${strong ? 700 : 400} 12px ${FONT}`;
      context.fillStyle = colour;
      for (const point of points.filter(({ label }) => label)) {
        const { x, y } = placeOf(point);
        const label = String(point.label).slice(0, 20);
        const { width } = context.measureText(label);
        const sides = [
          [-width / 2, -HEIGHT - 4],
          [-width / 2, 6],
          [7, -6],
          [-width - 7, -6],
          [-width / 2, -2 * HEIGHT - 4],
          [-width / 2, HEIGHT + 6],
        ];
        const box = sides
          .map(([across = 0, down = 0]) => ({
            x: Math.max(chartArea.left, Math.min(x + across, canvasWidth - width)),
            y: y + down,
            width,
            height: HEIGHT,
          }))
          .find(
            (side) =>
              side.y >= 0 &&
              side.y + HEIGHT <= chartArea.bottom &&
              !taken.some((other) => overlap(side, other)),
          );
        if (!box) continue;
        taken.push(box);
        context.strokeText(label, box.x, box.y);
        context.fillText(label, box.x, box.y);
      }
    }
    context.restore();
  },
});
