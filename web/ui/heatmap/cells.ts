import type { TableSource } from "../../engine/tables.ts";
import type { Table } from "../../engine/types.ts";
import type { ColourScale } from "../drawing/colour-scale.ts";
import type { Box } from "../drawing/projection.ts";
import { smoothed } from "./smoothing.ts";
import { type HeatmapSpec, regionOf } from "./spec.ts";

/** The last view of each source, so that picking a cell does not read a large table again. */
const views = new WeakMap<TableSource, { key: string; table: Table }>();

function viewOf(spec: HeatmapSpec, width: number, height: number): Table {
  const region = regionOf(spec);
  const key = JSON.stringify([region, width, height]);
  const last = views.get(spec.source);
  const table = last?.key === key ? last.table : smoothed(spec.source, region, width, height);
  views.set(spec.source, { key, table });
  return table;
}

/** Kept from one redraw to the next, since fresh memory costs more than filling it does. */
const scratch: Partial<Record<"cells" | "blocks", HTMLCanvasElement>> = {};
let image: ImageData | undefined;

function scratchOf(name: keyof typeof scratch, width: number, height: number) {
  scratch[name] ??= document.createElement("canvas");
  const canvas = scratch[name];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
}

export function paintCells(
  context: CanvasRenderingContext2D,
  spec: HeatmapSpec,
  box: Box,
  scale: ColourScale,
  density: number,
): void {
  const [width, height] = [box.width * density, box.height * density];
  const { rows, columns, values } = viewOf(spec, width, height);
  if (image?.width !== columns || image.height !== rows) image = new ImageData(columns, rows);
  scale.paint(new Uint32Array(image.data.buffer), values);
  const cells = scratchOf("cells", columns, rows);
  cells.putImageData(image, 0, 0);

  // Enlarged by a whole factor and then smoothly, cells keep their edges and are all equally wide.
  const enlarged = (count: number, pixels: number) =>
    count * Math.max(1, Math.floor(pixels / count));
  const blocks = scratchOf("blocks", enlarged(columns, width), enlarged(rows, height));
  blocks.imageSmoothingEnabled = false;
  blocks.drawImage(cells.canvas, 0, 0, blocks.canvas.width, blocks.canvas.height);
  context.drawImage(blocks.canvas, box.x, box.y, box.width, box.height);
}
