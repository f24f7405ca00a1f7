import { css, html, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { readRows, sourceOf } from "../../../engine/tables.ts";
import type { Scorecard, Table } from "../../../engine/types.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { tableMap } from "../../../ui/heatmap/table-map.ts";
import type { Values } from "./settings.ts";

const WISHES = ["bounded", "unique", "stable", "even", "relative"] as const;

/** What can be seen of an encoding before any training. */
export interface Measures {
  table: Table;
  similarity: Table;
  card: Scorecard;
}

export const measuresStyles = css`
  .maps { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr)); gap: 0.4em 1.5em; }
  .wishes { display: flex; flex-wrap: wrap; gap: 0.2em 1em; font-size: 0.875em; }
  .wishes .holds b { color: var(--good); }
  .wishes .fails b { color: var(--bad); }
`;

export function measuresOf(engine: Engine, values: Values, dropped?: Table): Measures {
  const { formula, positions, dimensions } = values;
  const encoding = { scheme: "formula", formula, dimensions } as const;
  const table = dropped
    ? readRows(sourceOf(dropped), 0, Math.min(positions, dropped.rows))
    : engine.table({ ...encoding, positions });
  return {
    table,
    similarity: engine.compareRows({ first: table, measure: "cosine" }),
    card: dropped
      ? engine.scorecardOfTable(table)
      : engine.scorecard({ ...encoding, words: positions }),
  };
}

export function drawMeasures(
  appearance: Appearance,
  { table, similarity, card }: Measures,
  height: number,
): TemplateResult {
  const { invent: text, attempts, common } = appearance.locale.text;
  const wish = (name: (typeof WISHES)[number]) => {
    const verdict = card[name].holds ? "holds" : "fails";
    return html`<li class=${verdict}><b aria-hidden="true">${card[name].holds ? "✓" : "✗"}</b> ${attempts.wishes[name].name}<span class="unseen">: ${attempts.verdicts[verdict]}</span></li>`;
  };
  const titles = { rows: common.position, columns: common.position, values: text.cosine };
  return html`<div class="maps">
      <div>${tableMap(appearance, table, { title: text.table, height })}</div>
      <div>${tableMap(appearance, similarity, { title: text.similarity, titles, height })}</div>
    </div>
    <ul class="plain wishes" aria-label=${text.scorecard}>${WISHES.map(wish)}</ul>`;
}

export const captionOf = (locale: Locale, { card }: Measures): string =>
  locale.sentences(
    [
      locale.text.invent.met,
      card.unique.holds ? locale.text.invent.apart : locale.text.invent.alike,
    ],
    {
      met: WISHES.filter((name) => card[name].holds).length,
      least: locale.number(card.unique.least, 2),
    },
  );
