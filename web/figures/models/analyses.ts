import { html, type TemplateResult } from "lit";
import { readColumn, sourceOf } from "../../engine/tables.ts";
import type { Table } from "../../engine/types.ts";
import type { TableAnalysis } from "../../jobs/tables.ts";
import { chart } from "../../ui/chart/chart.ts";
import { pointsOf } from "../../ui/chart/spec.ts";
import { boundOf } from "../../ui/drawing/colour-scale.ts";
import type { Look } from "../../ui/elements/element.ts";
import { tableMap } from "../../ui/heatmap/table-map.ts";

const DASHES = [[], [6, 3], [2, 3]];
/** A few huge values would wash out the rest, so the colours end at this quantile. */
const COLOURED_SHARE = 0.99;

function typicalBound({ values }: Table): number {
  const stride = Math.ceil(values.length / 5000) | 1;
  const sizes = Float32Array.from({ length: Math.ceil(values.length / stride) }, (_, at) =>
    Math.abs(values[at * stride] ?? 0),
  ).sort();
  return boundOf([sizes[Math.floor(COLOURED_SHARE * (sizes.length - 1))] ?? 0]);
}

/** Four views, each with the model's table beside the sinusoidal one. */
export function analysisViews(
  look: Look,
  model: TableAnalysis,
  sinusoidal: TableAnalysis,
): TemplateResult[] {
  const { locale, palette } = look;
  const { models: text, common, schemes } = locale.text;
  const views: Record<
    keyof typeof text.views,
    (analysis: TableAnalysis, title: string) => TemplateResult
  > = {
    table({ table }, title) {
      const bound = typicalBound(table);
      return tableMap(look, table, { title, range: [-bound, bound], height: 300 });
    },
    similarity: ({ similarity }, title) =>
      tableMap(look, similarity, {
        title,
        range: [-1, 1],
        titles: { rows: common.position, columns: common.position, values: text.cosine },
        height: 340,
      }),
    components: ({ coordinates, explained }, title) =>
      chart(look, {
        title,
        x: { title: common.position, min: 0, max: Math.max(1, coordinates.rows - 1), whole: true },
        y: { title: common.value },
        series: Array.from(explained, (share, index) => ({
          label: locale.fill(locale.text.words.component, {
            number: index + 1,
            share: locale.percent(share),
          }),
          colour: [palette.position, palette.accent, palette.ink][index] ?? palette.ink,
          dash: DASHES[index],
          points: pointsOf(readColumn(sourceOf(coordinates), index)),
        })),
      }),
    spectrum: ({ spectrum }, title) =>
      chart(look, {
        title,
        x: { title: text.cycles, min: 1, max: Math.max(2, spectrum.length), whole: true },
        y: { title: text.share, min: 0, percent: true },
        series: [
          {
            label: text.share,
            colour: palette.position,
            shape: "line and dots",
            points: pointsOf(spectrum, 1),
          },
        ],
      }),
  };
  return Object.entries(views).map(([view, draw]) => {
    const card = (name: string, analysis: TableAnalysis) => {
      const title = `${name}: ${text.views[view as keyof typeof views]}`;
      return html`<div class="stack tight">${draw(analysis, title)}</div>`;
    };
    return html`<div class="columns">${card(text.theModel, model)} ${card(schemes.names.sinusoidal, sinusoidal)}</div>`;
  });
}
