import { clamp } from "../../../support/ranges.ts";

const FEWEST_CELLS = 8;

/** How many of an axis's cells are in view. Each zoom level halves it. */
export const spanOf = (size: number, zoom: number): number =>
  Math.max(Math.min(size, FEWEST_CELLS), Math.ceil(size / 2 ** zoom));

export const deepestZoom = (...sizes: number[]): number =>
  Math.max(0, Math.ceil(Math.log2(Math.max(...sizes) / FEWEST_CELLS)));

/** The nearest place to `first` where the view can start. */
export const within = (first: number, size: number, zoom: number): number =>
  clamp(Math.round(first), { min: 0, max: size - spanOf(size, zoom) });

export const centredOn = (cell: number, size: number, zoom: number): number =>
  within(cell - spanOf(size, zoom) / 2, size, zoom);

/** Moves the view only as far as it takes to show the cell. */
export const showing = (cell: number, first: number, size: number, zoom: number): number =>
  clamp(first, { min: cell - spanOf(size, zoom) + 1, max: cell });
