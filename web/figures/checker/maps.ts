import { html, type TemplateResult } from "lit";
import type { CheckedTable } from "../../jobs/tables.ts";
import { boundOf } from "../../ui/drawing/colour-scale.ts";
import type { Look } from "../../ui/elements/element.ts";
import { tableMap } from "../../ui/heatmap/table-map.ts";

/** Differences are drawn on at least this scale, so that rounding does not look like a fault. */
const LEAST_DIFFERENCE_SCALE = 0.01;

/** The table or its difference from the paper's, with the first wrong cell picked. */
export function drawMap(
  look: Look,
  checked: CheckedTable,
  view: "table" | "difference",
  title: string,
  height: number,
): TemplateResult {
  const { common, checker: text } = look.locale.text;
  const shown = checked[view];
  const bound = Math.max(boundOf(shown.values), LEAST_DIFFERENCE_SCALE);
  return html`<div class="stack tight">${tableMap(look, shown, {
    title,
    height,
    range: [-bound, bound],
    titles: { rows: text.row, columns: text.column, values: common.value },
    picked: checked.diagnosis.firstDifference,
    isSubject: view === "table",
  })}</div>`;
}
