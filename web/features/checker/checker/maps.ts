import { html, nothing, type TemplateResult } from "lit";
import type { Measured } from "../../../engine/diagnosis.ts";
import type { Engine } from "../../../engine/engine.ts";
import { rowOf, sourceOf, type TableSource, tableOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import { chart } from "../../../ui/chart/chart.ts";
import { pointsOf } from "../../../ui/chart/spec.ts";
import { boundOf } from "../../../ui/drawing/colour-scale.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { tableMap } from "../../../ui/heatmap/table-map.ts";
import type { CheckedHomework } from "../homework.ts";

/** The table minus the paper's, computed only for the cells in view. */
export function differenceOf(engine: Engine, { table, stated }: CheckedHomework): TableSource {
  const whole = sourceOf(table);
  const { positions, base = defaults.table.encoding.base } = stated;
  return {
    ...whole,
    read(window) {
      const { start, step, firstColumn } = window;
      const minusPaper = (part: Table, position: number): Table =>
        engine.minusSinusoids(
          { part, start: position, step, firstColumn, width: table.columns },
          base,
        );
      const part = whole.read(window);
      if (positions?.length !== table.rows) return minusPaper(part, start);
      const row = (at: number) =>
        minusPaper(tableOf([rowOf(part, at)]), positions[start + at * step] ?? 0).values;
      return tableOf(Array.from({ length: part.rows }, (_, at) => row(at)));
    },
  };
}

/** Differences are drawn on at least this scale, so that rounding does not look like a fault. */
const LEAST_DIFFERENCE_SCALE = 0.01;
/** The colours are scaled to about as many rows as a screen can show. */
const SCALED_ROWS = 256;

/** The cells that a print hides are left blank. */
const withoutGaps = (part: Table): Table => ({
  ...part,
  values: part.values.map((value) => value || 0),
});

/** A cache, a grid or a bias is not meant to look like the paper's table. */
export const hasDifference = ({ diagnosis: { kinds, measured } }: CheckedHomework): boolean =>
  !kinds.includes("rope-cache") && !measured.grid && !measured.slopes;

/** The table or its difference from the paper's, with the first wrong cell picked. */
export function drawMap(
  appearance: Appearance,
  engine: Engine,
  checked: CheckedHomework,
  { view, title, height }: { view: "table" | "difference"; title: string; height: number },
): TemplateResult {
  const { common, checker: text } = appearance.locale.text;
  const { table, notes, diagnosis } = checked;
  const { rows, columns } = table;
  const exact = view === "table" ? sourceOf(table) : differenceOf(engine, checked);
  const source: TableSource = notes.some(({ code }) => code === "abridged")
    ? { ...exact, read: (window) => withoutGaps(exact.read(window)) }
    : exact;
  const picked = hasDifference(checked) ? diagnosis.firstDifference : undefined;
  const step = Math.ceil(rows / SCALED_ROWS);
  const sample = (start: number, count: number) =>
    source.read({ start, step, rows: count, firstColumn: 0, columns }).values;
  const bound = boundOf(sample(0, Math.ceil(rows / step)), sample(picked?.row ?? rows - 1, 1), [
    view === "table" ? 0 : LEAST_DIFFERENCE_SCALE,
  ]);
  return html`<div class="stack tight">${tableMap(appearance, table, {
    title,
    height,
    source,
    range: [-bound, bound],
    titles: { rows: text.row, columns: text.column, values: common.value },
    picked,
    isSubject: view === "table",
  })}</div>`;
}

const FEW_POINTS = 32;

/** Each pair's frequency against the paper's, unless a formula says they agree; or each head's slope. */
export function drawMeasured(appearance: Appearance, measured: Measured): unknown {
  const { checker: text } = appearance.locale.text;
  const { slopes } = measured;
  const found = slopes ?? measured.frequencies ?? [];
  const expected = measured.expectedSlopes ?? measured.expected ?? [];
  const points = pointsOf(found.map((value) => Math.abs(value ?? 0))).filter(({ y }) => y > 0);
  if (points.length === 0 || !(slopes || measured.differingColumns || measured.runs))
    return nothing;
  const words = slopes ? text.slopeChart : text.frequencyChart;
  return chart(appearance, {
    title: words.title,
    height: 220,
    x: { title: words.x, min: 0, max: Math.max(1, expected.length - 1), whole: true },
    y: { title: words.y, logarithmic: true },
    series: [
      { label: words.expected, colour: appearance.palette.ink, points: pointsOf(expected) },
      {
        label: text.measured,
        colour: appearance.palette.position,
        shape: "dots",
        strong: points.length <= FEW_POINTS,
        points,
      },
    ],
  });
}
