import type { Appearance } from "../elements/element.ts";

export interface Point {
  x: number;
  y: number;
  /** Written beside the point, where there is room. */
  label?: string;
  /** Its `data-highlight`: it lights up with the same thing in the figure's other views. */
  highlight?: string | number;
}

export interface Series {
  label: string;
  colour: string;
  points: Point[];
  dash?: readonly number[];
  /** Shaded behind the line. */
  band?: { x: number; min: number; max: number }[];
  /** Larger dots and bold labels. */
  strong?: boolean;
  /** A line unless said otherwise. */
  shape?: "line" | "dots" | "line and dots" | "bars";
}

export interface Axis {
  title: string;
  min?: number;
  max?: number;
  whole?: boolean;
  percent?: boolean;
  logarithmic?: boolean;
}

export interface ChartSpec {
  title: string;
  series: Series[];
  x: Axis;
  y: Axis;
  /** A vertical line. */
  marker?: { x: number; label?: string };
  /** The point that the figure's takeaway is about. It is ringed, and the takeaway points at it. */
  subject?: Point;
  height?: number;
  hideLegend?: boolean;
  /** Gets the whole number on the x axis that is nearest to a click or a drag. */
  pick?(x: number): void;
}

/** What a chart shows at present. Plugins outlive a spec, so they read it from here. */
export interface ChartSource {
  readonly spec: ChartSpec;
  readonly appearance: Appearance;
}

export const pointsOf = (values: ArrayLike<number>, firstX = 0): Point[] =>
  Array.from(values, (y, index) => ({ x: firstX + index, y }));

export const printOn = ({ locale }: Appearance, axis: Axis, value: number): string =>
  axis.percent ? locale.percent(value) : locale.number(value, 3);
