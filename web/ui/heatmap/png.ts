import type { Look } from "../elements/element.ts";
import { paintHeatmap } from "./painter.ts";
import type { HeatmapSpec } from "./spec.ts";

export function heatmapAsPng(spec: HeatmapSpec, look: Look): Promise<Blob> {
  const canvas = document.createElement("canvas");
  const picture = document.createElement("canvas");
  paintHeatmap(canvas, { ...spec, height: 560, picked: undefined }, look, 900, 2);
  const border = 24;
  Object.assign(picture, { width: canvas.width + 2 * border, height: canvas.height + 2 * border });
  const context = picture.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = look.palette.page;
  context.fillRect(0, 0, picture.width, picture.height);
  context.drawImage(canvas, border, border);
  return new Promise((resolve, reject) =>
    picture.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))),
  );
}
