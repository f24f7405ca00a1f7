import { html, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import {
  cellOf,
  readColumn,
  readRows,
  sourceOf,
  type TableSource,
} from "../../../engine/tables.ts";
import type { FixedScheme, Layout } from "../../../engine/types.ts";
import { memoize } from "../../../support/same.ts";
import { rangeOf } from "../../../ui/drawing/colour-scale.ts";
import type { HeatmapSpec } from "../../../ui/heatmap/spec.ts";
import { describeTable, type TrainedTable } from "../../trained/table.ts";
import { cellArithmetic } from "./cell-arithmetic.ts";
import type { Values } from "./settings.ts";

/** A wave is called slow if it is at least this many times as long as pair 0's. */
const SLOW = 10;

export function captionOf(
  engine: Engine,
  locale: Locale,
  values: Values,
  source: TableSource,
): string {
  const { captions } = locale.text.heatmap;
  const { scheme, positions, column } = values;
  const cell =
    scheme === "sinusoidal" ? engine.explainSinusoid({ ...values, position: 0 }) : undefined;
  if (!cell || cell.wave === "padding") {
    const cells = readColumn(source, column);
    return locale.fill(positions === 1 ? captions.onlyValue : captions.values, {
      column,
      count: new Set(cells).size,
      positions,
      largest: Math.max(...cells),
    });
  }
  const comesRound = cell.wavelength <= positions - 1;
  const sentences = [
    captions[cell.wave === "sin" ? "sine" : "cosine"],
    comesRound ? captions.repeats : cell.divisor >= SLOW ? captions.slow : captions.short,
  ];
  const last = positions - 1;
  const [wavelength] = locale.apart(cell.wavelength, last, 3);
  return locale.sentences(sentences, { column, last, pair: cell.pair, wavelength });
}

/** A table, and what there is to say about its picked cell. */
export interface Shown extends Pick<HeatmapSpec, "source" | "range" | "hatched"> {
  arithmetic: TemplateResult;
  caption: string;
}

/** The same source for the same table, so that the map can keep its picture. */
const sourceFor = memoize(
  (
    engine: Engine,
    scheme: FixedScheme,
    layout: Layout,
    base: number,
    length: number,
    dimensions: number,
  ): TableSource => ({
    rows: length,
    columns: dimensions,
    read: ({ rows, ...window }) =>
      engine.table({ scheme, layout, base, length, dimensions, ...window, positions: rows }),
  }),
);

export function fixedTable(
  engine: Engine,
  locale: Locale,
  values: Values & { scheme: FixedScheme },
): Shown {
  const { scheme, layout, base, positions, dimensions, row, column } = values;
  const encoding = { scheme, layout, base, dimensions, length: positions };
  const source = sourceFor(engine, scheme, layout, base, positions, dimensions);
  return {
    source,
    range:
      scheme === "sinusoidal"
        ? [-1, 1]
        : rangeOf(readColumn(source, 0), readRows(source, positions - 1, 1).values),
    arithmetic: cellArithmetic(engine, locale, { ...encoding, position: row, column }),
    caption: captionOf(engine, locale, values, source),
  };
}

export function learnedTable(
  locale: Locale,
  { positions, dimensions, row, column }: Values,
  trained: TrainedTable,
): Shown {
  const text = locale.text.schemes.trained;

  const value = locale.fixed(cellOf(trained.table, row, column), 5);
  return {
    source: { ...sourceOf(trained.table), rows: positions, columns: dimensions },
    range: rangeOf(trained.table.values),
    hatched: { fromRow: trained.trainedRows, label: text.untrained },
    arithmetic: html`<p class="arithmetic">${locale.fill(row < trained.trainedRows ? text.cell : text.untrainedCell, { value })}</p>`,
    caption: describeTable(locale, trained),
  };
}
