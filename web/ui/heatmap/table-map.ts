import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../content/locale.ts";
import { sourceOf } from "../../engine/tables.ts";
import type { Table } from "../../engine/types.ts";
import { rangeOf } from "../drawing/colour-scale.ts";
import type { Appearance } from "../elements/element.ts";
import { heatmap } from "./heatmap.ts";
import type { HeatmapSpec } from "./spec.ts";

/** A title is shown above the map. A description is only for readers who cannot see it. */
type Naming = { title: string } | { description: string };

export const positionTitles = ({ text: { common } }: Locale): HeatmapSpec["titles"] => ({
  rows: common.position,
  columns: common.dimension,
  values: common.value,
});

/** The heatmap of a table that is in memory. Its axes are positions and dimensions by default. */
export function tableMap(
  appearance: Appearance,
  table: Table,
  spec: Naming & Pick<HeatmapSpec, "height"> & Partial<HeatmapSpec>,
): TemplateResult {
  const title = "title" in spec ? spec.title : "";
  return html`${title ? html`<p class="subtitle">${title}</p>` : nothing}
    ${heatmap(appearance, {
      description: title,
      source: sourceOf(table),
      range: spec.range ?? rangeOf(table.values),
      titles: positionTitles(appearance.locale),
      ...spec,
    })}`;
}
