import type { TableSource } from "../../engine/tables.ts";
import type { Box } from "../drawing/projection.ts";

export interface Cell {
  row: number;
  column: number;
}

export interface Region {
  top: number;
  left: number;
  rows: number;
  columns: number;
}

export interface HeatmapSpec {
  /** What the map shows, for readers who cannot see it. */
  description: string;
  /** Its name as a file, where the description is too long for one. */
  name?: string;
  source: TableSource;
  /** The ends of the legend. The colours are centred on zero whatever they are. */
  range: readonly [number, number];
  titles: { rows: string; columns: string; values: string };
  /** Written under the first and the last column, where there is room. */
  ends?: { left: string; right: string };
  height: number;
  /** For a square map: what each row, and the column of the same number, stands for. */
  symbols?: readonly string[];
  /** The part in view; all of it by default. */
  region?: Region;
  picked?: Cell;
  /** Whether the figure's takeaway is about the picked cell, and points at it. */
  isSubject?: boolean;
  /** Rows from here on are hatched, under this label. */
  hatched?: { fromRow: number; label: string };
  pick?(cell: Cell): void;
  pan?(top: number, left: number): void;
}

const MARGIN = { top: 6, right: 10, bottom: 66 };
const DIGIT_WIDTH = 7.5;

export const regionOf = ({ region, source }: HeatmapSpec): Region =>
  region ?? { top: 0, left: 0, rows: source.rows, columns: source.columns };

/** Where the cells are drawn. */
export function plotBox(spec: HeatmapSpec, width: number): Box {
  const digits = Math.max(2, String(spec.source.rows - 1).length) + (spec.symbols ? 2 : 0);
  const x = Math.round(26 + DIGIT_WIDTH * digits);
  return {
    x,
    y: MARGIN.top,
    width: width - x - MARGIN.right,
    height: spec.height - MARGIN.top - MARGIN.bottom,
  };
}
