import { html, type TemplateResult } from "lit";
import { rowOf, sourceOf } from "../../engine/tables.ts";
import type { Table } from "../../engine/types.ts";
import type { Look } from "../element.ts";
import { heatmap } from "../heatmap.ts";

/** A question's heatmap, with the same numbers as text. */
export function picture(look: Look, table: Table): TemplateResult {
  const { locale } = look;
  const { common, practice } = locale.text;
  const top = Math.max(...table.values);
  const rows = Array.from(
    { length: table.rows },
    (_, row) => html`<li>${common.position} ${row}: ${locale.vector(rowOf(table, row))}</li>`,
  );
  return html`<div class="picture">
    ${heatmap(look, {
      description: practice.picture,
      source: sourceOf(table),
      range: [table.values.some((value) => value < 0) ? -top : 0, top],
      titles: { rows: common.position, columns: common.dimension, values: common.value },
      height: 250,
    })}
    <details><summary>${practice.asText}</summary><ul class="note">${rows}</ul></details>
  </div>`;
}
