// Cells that are too small to draw are averaged. Skipping some, or averaging plain blocks of them,
// would leave moiré: bands that are not in the table.

import { rowOf, type TableSource, zeros } from "../../engine/tables.ts";
import type { Table } from "../../engine/types.ts";
import type { Region } from "./spec.ts";

/** In device pixels. Stripes of narrower cells beat against the screen's own grid. */
const SMALLEST_CELL = 2;
const ROWS_IN_A_READ = 128;

/** How many bins an axis is drawn in. A bin holds one cell, or at least two: a sine and its cosine. */
export const binsOf = (cells: number, pixels: number): number =>
  cells * SMALLEST_CELL <= pixels ? cells : Math.max(1, Math.floor(Math.min(pixels, cells / 2)));

/** Each cell's three bins and its weight in each, by a quadratic B-spline. A bin's weights sum to 1. */
function sharesOf(cells: number, bins: number): { bins: Int32Array; weights: Float32Array } {
  const shares = { bins: new Int32Array(3 * cells), weights: new Float32Array(3 * cells) };
  const totals = new Float64Array(bins);
  for (let cell = 0; cell < cells; cell++) {
    const place = ((cell + 0.5) * bins) / cells;
    const past = place % 1;
    const [before, after] = bins === cells ? [0, 0] : [(1 - past) ** 2 / 2, past ** 2 / 2];
    for (const [tap, weight] of [before, 1 - before - after, after].entries()) {
      const bin = Math.max(0, Math.min(bins - 1, Math.floor(place) + tap - 1));
      shares.bins[3 * cell + tap] = bin;
      shares.weights[3 * cell + tap] = weight;
      totals[bin] = (totals[bin] as number) + weight;
    }
  }
  shares.weights = shares.weights.map(
    (weight, at) => weight / (totals[shares.bins[at] as number] as number),
  );
  return shares;
}

/** Adds four rows in one pass, which reads and writes the sums a quarter as often. */
function addRows(sums: Float32Array, rows: Float32Array[], weights: number[]): void {
  const [a = sums, b = a, c = a, d = a] = rows;
  const [wa = 0, wb = 0, wc = 0, wd = 0] = weights;
  for (let i = 0; i < sums.length; i++) {
    const added =
      wa * (a[i] as number) + wb * (b[i] as number) + wc * (c[i] as number) + wd * (d[i] as number);
    sums[i] = (sums[i] as number) + added;
  }
}

/** Reads a few rows at a time, so that a large table is never in memory whole. */
function smoothRows(
  source: TableSource,
  { top, left, rows, columns }: Region,
  bins: number,
): Table {
  const read = (first: number, count: number) =>
    source.read({ start: top + first, step: 1, rows: count, firstColumn: left, columns });
  if (bins === rows) return read(0, rows);
  const shares = sharesOf(rows, bins);
  const result = zeros(bins, columns);
  for (let first = 0; first < rows; first += ROWS_IN_A_READ) {
    const part = read(first, Math.min(ROWS_IN_A_READ, rows - first));
    const taps = new Map<number, { rows: Float32Array[]; weights: number[] }>();
    for (let at = 3 * first; at < 3 * (first + part.rows); at++) {
      const bin = shares.bins[at] as number;
      const tap = taps.get(bin) ?? { rows: [], weights: [] };
      tap.rows.push(rowOf(part, Math.floor(at / 3) - first));
      tap.weights.push(shares.weights[at] as number);
      taps.set(bin, tap);
    }
    for (const [bin, tap] of taps) {
      for (let at = 0; at < tap.rows.length; at += 4)
        addRows(rowOf(result, bin), tap.rows.slice(at, at + 4), tap.weights.slice(at, at + 4));
    }
  }
  return result;
}

function smoothColumns(table: Table, bins: number): Table {
  if (bins === table.columns) return table;
  const shares = sharesOf(table.columns, bins);
  const result = zeros(table.rows, bins);
  for (let row = 0; row < table.rows; row++) {
    const values = table.values.subarray(row * table.columns);
    const sums = result.values.subarray(row * bins);
    for (let at = 0; at < shares.bins.length; at++) {
      const bin = shares.bins[at] as number;
      const share = (shares.weights[at] as number) * (values[(at / 3) | 0] as number);
      sums[bin] = (sums[bin] as number) + share;
    }
  }
  return result;
}

/** A region of a table, with no more detail than this many device pixels can show. */
export const smoothed = (
  source: TableSource,
  region: Region,
  width: number,
  height: number,
): Table =>
  smoothColumns(
    smoothRows(source, region, binsOf(region.rows, height)),
    binsOf(region.columns, width),
  );
