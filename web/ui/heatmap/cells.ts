import type { ColourScale } from "../drawing/colour-scale.ts";
import type { Box } from "../drawing/projection.ts";
import { type Cell, type HeatmapSpec, regionOf } from "./spec.ts";

/** Kept from one redraw to the next, since fresh memory costs more than filling it does. */
let scratch: { context: CanvasRenderingContext2D; image: ImageData } | undefined;

function scratchFor(width: number, height: number) {
  if (!scratch || scratch.image.width < width || scratch.image.height < height) {
    const size = {
      width: Math.max(width, scratch?.image.width ?? 0),
      height: Math.max(height, scratch?.image.height ?? 0),
    };
    const canvas = Object.assign(document.createElement("canvas"), size);
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    scratch = { context, image: new ImageData(size.width, size.height) };
  }
  return scratch;
}

/** One row, and one column, in this many are drawn. */
export function stepsOf(spec: HeatmapSpec, box: Box, density: number): Cell {
  const { rows, columns } = regionOf(spec);
  return {
    row: Math.ceil(rows / (box.height * density)),
    // Odd, so that sines and cosines still take turns.
    column: Math.ceil(columns / (box.width * density)) | 1,
  };
}

/** Only the visible cells are read, and no more rows of them than the screen has pixels. */
export function paintCells(
  context: CanvasRenderingContext2D,
  spec: HeatmapSpec,
  box: Box,
  scale: ColourScale,
  density: number,
): void {
  const region = regionOf(spec);
  const { row: step, column: stride } = stepsOf(spec, box, density);
  const rows = Math.ceil(region.rows / step);
  const { values } = spec.source.read({
    start: region.top,
    step,
    rows,
    firstColumn: region.left,
    columns: region.columns,
  });
  const columns = Math.ceil(region.columns / stride);

  const { context: cells, image } = scratchFor(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let row = 0; row < rows; row++)
    scale.paintRow(
      pixels.subarray(row * image.width, row * image.width + columns),
      values.subarray(row * region.columns),
      stride,
    );
  cells.putImageData(image, 0, 0, 0, 0, columns, rows);
  context.imageSmoothingEnabled = false;
  const { x, y, width, height } = box;
  context.drawImage(
    cells.canvas,
    0,
    0,
    region.columns / stride,
    region.rows / step,
    x,
    y,
    width,
    height,
  );
}
