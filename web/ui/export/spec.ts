import type { Cell } from "../../support/files/csv.ts";
import type { ChartSpec } from "../chart/spec.ts";
import type { LeftOut } from "../controls/copy-link.ts";
import type { Export } from "../controls/exports.ts";
import type { Appearance } from "../elements/element.ts";
import type { HeatmapSpec } from "../heatmap/spec.ts";

export type Fact = [name: string, value: string];

/**
 * What a figure adds to its exports. With `{}` it gets its picture as it stands, and each chart and
 * heatmap that is on show, with their numbers. Whatever has `data-unexported` is left out.
 */
export interface Exports {
  /** A template's `<svg>` to save in place of what is on show, or false for no picture of the whole. */
  picture?: false | ((appearance: Appearance) => unknown);
  /** The numbers behind the picture. The first row names the columns. */
  data?(): Cell[][];
  /** Further tables of that form, by their names. */
  tables?: Record<string, () => Cell[][]>;
  /** Charts to offer even while they are not on show. */
  charts?(): NamedChart[];
  /** The task, the model and the seed. Given these, a picture lists only the settings that were set. */
  facts?(): Fact[];
  /** Files of other kinds. */
  files?: Export[];
}

export type NamedChart = { name: string; chart: ChartSpec };
export type Named = NamedChart | { name: string; heatmap: HeatmapSpec };

/** Where a picture came from. It is written under the picture, and in its metadata. */
export interface Origin {
  figure: string;
  title: string;
  facts: Fact[];
  /** The settings that replay it. */
  settings: Record<string, string>;
  /** Whether the page has an address for the figure. If not, its element replays it. */
  hasAddress: boolean;
  leftOut?: LeftOut[];
}

/** A piece of SVG, and the room that it takes. */
export interface Drawn {
  element: Element;
  width: number;
  height: number;
}
