import { FONT } from "../../support/fonts.ts";
import { ColourScale } from "../drawing/colour-scale.ts";
import type { Box } from "../drawing/projection.ts";
import type { Appearance } from "../elements/element.ts";
import { paintCells } from "./cells.ts";
import { binsOf } from "./smoothing.ts";
import { type HeatmapSpec, plotBox, regionOf } from "./spec.ts";

const FONT_SIZE = 12;
/** Round indices within a run, about `gap` pixels apart. */
function ticks(first: number, count: number, pixels: number, gap: number): number[] {
  const least = Math.max(1, (count * gap) / pixels);
  const unit = 10 ** Math.floor(Math.log10(least));
  const step = ([1, 2, 5].find((times) => times * unit >= least) ?? 10) * unit;
  const found = [];
  for (let at = Math.ceil(first / step) * step; at < first + count; at += step) found.push(at);
  return found;
}

/** An axis says when its colours are averages, and not single cells. */
function titlesOf(spec: HeatmapSpec, box: Box, density: number, { locale }: Appearance) {
  const { titles } = spec;
  const { rows, columns } = regionOf(spec);
  const name = (title: string, cells: number, length: number) =>
    binsOf(cells, length * density) < cells
      ? locale.fill(locale.text.common.averaged, { title })
      : title;
  return {
    ...titles,
    rows: name(titles.rows, rows, box.height),
    columns: name(titles.columns, columns, box.width),
  };
}

function paintAxes(context: CanvasRenderingContext2D, spec: HeatmapSpec, box: Box): void {
  const { top, left, rows, columns } = regionOf(spec);
  const bottom = box.y + box.height;
  const { symbols } = spec;
  const numbered = (at: number) => (symbols ? `${at}: ${symbols[at]}` : String(at));
  // Where there is room, every symbol is written, and they can be read as the sequence.
  const spellsColumns = symbols && box.width / columns >= FONT_SIZE * 0.7;
  const spellsRows = symbols && box.height / rows >= FONT_SIZE;
  context.textAlign = "center";
  for (const column of ticks(left, columns, box.width, spellsColumns ? 0 : 44)) {
    const x = box.x + ((column - left + 0.5) / columns) * box.width;
    context.fillRect(x - 0.5, bottom, 1, 4);
    context.fillText(spellsColumns ? (symbols[column] ?? "") : numbered(column), x, bottom + 13);
  }
  context.fillText(spec.titles.columns, box.x + box.width / 2, bottom + 30);
  const room = (box.width - context.measureText(spec.titles.columns).width) / 2 - 8;
  if (spec.ends && Object.values(spec.ends).every((end) => context.measureText(end).width < room)) {
    context.textAlign = "left";
    context.fillText(spec.ends.left, box.x, bottom + 30);
    context.textAlign = "right";
    context.fillText(spec.ends.right, box.x + box.width, bottom + 30);
  }
  context.textAlign = "right";
  for (const row of ticks(top, rows, box.height, spellsRows ? 0 : 26)) {
    const y = box.y + ((row - top + 0.5) / rows) * box.height;
    context.fillRect(box.x - 4, y - 0.5, 4, 1);
    context.fillText(numbered(row), box.x - 7, y);
  }
  context.save();
  context.translate(8, box.y + box.height / 2);
  context.rotate(-Math.PI / 2);
  context.textAlign = "center";
  context.fillText(spec.titles.rows, 0, 0);
  context.restore();
}

function paintLegend(
  context: CanvasRenderingContext2D,
  spec: HeatmapSpec,
  box: Box,
  scale: ColourScale,
  { locale }: Appearance,
): void {
  const [low, high] = spec.range;
  const [before, after] = [
    `${spec.titles.values}   ${locale.number(low, 3)}`,
    locale.number(high, 3),
  ];
  const y = spec.height - 11;
  const right = box.x + box.width;
  const end = Math.round(right - context.measureText(after).width - 6);
  const length = Math.round(
    Math.max(30, Math.min(120, end - context.measureText(before).width - 10)),
  );
  context.textAlign = "right";
  context.fillText(after, right, y);
  context.fillText(before, end - length - 6, y);
  const ramp = context.createLinearGradient(end - length, 0, end, 0);
  for (let stop = 0; stop <= 1; stop += 1 / 8)
    ramp.addColorStop(stop, scale.css(low + (high - low) * stop));
  context.fillStyle = ramp;
  context.fillRect(end - length, y - 5, length, 10);
}

function paintHatching(
  context: CanvasRenderingContext2D,
  spec: HeatmapSpec,
  box: Box,
  { palette }: Appearance,
): void {
  const { top, rows } = regionOf(spec);
  if (!spec.hatched || spec.hatched.fromRow >= top + rows) return;
  const y = box.y + Math.max(0, (spec.hatched.fromRow - top) / rows) * box.height;
  const height = box.y + box.height - y;
  context.beginPath();
  for (let x = -height; x < box.width; x += 7) {
    context.moveTo(box.x + x, y + height);
    context.lineTo(box.x + x + height, y);
  }
  context.strokeStyle = palette.card;
  context.lineWidth = 2.5;
  context.stroke();
  const width = context.measureText(spec.hatched.label).width + 14;
  context.fillStyle = palette.card;
  context.fillRect(box.x + (box.width - width) / 2, y + height / 2 - 11, width, 22);
  context.fillStyle = palette.ink;
  context.textAlign = "center";
  context.fillText(spec.hatched.label, box.x + box.width / 2, y + height / 2, box.width - 8);
}

function paintPick(
  context: CanvasRenderingContext2D,
  spec: HeatmapSpec,
  box: Box,
  { palette }: Appearance,
): void {
  if (!spec.picked) return;
  const { top, left, rows, columns } = regionOf(spec);
  const [width, height] = [box.width / columns, box.height / rows];
  const [x, y] = [
    box.x + (spec.picked.column - left) * width,
    box.y + (spec.picked.row - top) * height,
  ];
  context.strokeStyle = palette.ink;
  context.lineWidth = 1;
  context.strokeRect(box.x - 2, y, box.width + 4, height);
  context.strokeRect(x, box.y - 2, width, box.height + 4);
  for (const [colour, lineWidth] of [
    [palette.card, 4],
    [palette.ink, 2],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = lineWidth;
    context.strokeRect(x - 1, y - 1, width + 2, height + 2);
  }
}

/** Draws the map with its axes and legend, on screen or for a file. */
export function paintHeatmap(
  canvas: HTMLCanvasElement,
  spec: HeatmapSpec,
  appearance: Appearance,
  width: number,
  density: number,
): void {
  const size = { width: Math.round(width * density), height: Math.round(spec.height * density) };
  // Setting a size, even the same one, gives the canvas new memory.
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const context = canvas.getContext("2d");
  const box = plotBox(spec, width);
  if (!context || box.width < 1) return;
  const scale = new ColourScale(appearance.palette, Math.max(...spec.range.map(Math.abs)) || 1);
  context.clearRect(0, 0, size.width, size.height);
  context.save();
  context.scale(density, density);
  context.font = `${FONT_SIZE}px ${FONT}`;
  context.textBaseline = "middle";
  paintCells(context, spec, box, scale, density);
  context.strokeStyle = appearance.palette.line;
  context.strokeRect(box.x - 0.5, box.y - 0.5, box.width + 1, box.height + 1);
  context.fillStyle = appearance.palette.muted;
  paintAxes(context, { ...spec, titles: titlesOf(spec, box, density, appearance) }, box);
  paintLegend(context, spec, box, scale, appearance);
  context.beginPath();
  context.rect(box.x, box.y, box.width, box.height);
  context.clip();
  paintHatching(context, spec, box, appearance);
  paintPick(context, spec, box, appearance);
  context.restore();
}
