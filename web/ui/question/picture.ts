import { html, type TemplateResult } from "lit";
import { rowOf } from "../../engine/tables.ts";
import type { Table } from "../../engine/types.ts";
import type { Look } from "../elements/element.ts";
import { tableMap } from "../heatmap/table-map.ts";

/** A question's heatmap, with the same numbers as text. */
export function picture(look: Look, table: Table): TemplateResult {
  const { locale } = look;
  const { common, practice } = locale.text;

  const rows = Array.from(
    { length: table.rows },
    (_, row) => html`<li>${common.position} ${row}: ${locale.vector(rowOf(table, row))}</li>`,
  );
  return html`<div class="picture">
    ${tableMap(look, table, { description: practice.picture, height: 250 })}
    <details><summary>${practice.asText}</summary><ul class="note">${rows}</ul></details>
  </div>`;
}
