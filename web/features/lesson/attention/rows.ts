import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { AttentionSteps } from "../../../engine/experiments.ts";
import { rowOf } from "../../../engine/tables.ts";
import { inForm } from "../../../ui/controls/chips.ts";
import type { ColourScale } from "../../../ui/drawing/colour-scale.ts";
import type { Appearance } from "../../../ui/elements/element.ts";

export const rowStyles = css`
  .rows { display: grid; grid-template-columns: auto minmax(min-content, 1fr) minmax(3.6em, 1.2fr) minmax(3.5em, 2fr); gap: 0.25em clamp(0.4em, 2.5%, 1.2em); font-variant-numeric: tabular-nums; }
  .row { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; align-items: center; }
  .row > [role="columnheader"] { align-self: end; color: var(--muted); font-size: 0.8125em; line-height: 1.2; }
  .row > .now { color: var(--accent); font-weight: 700; }
  .row .chip { display: block; padding: 0.2em 0.55em; border-radius: 8px; text-align: center; white-space: nowrap; }
  .amount { padding: 0.1em 0.35em; border-radius: 4px; background: linear-gradient(90deg, transparent var(--from), color-mix(in srgb, var(--tint) 30%, var(--page)) var(--from) var(--to), transparent var(--to)); font-size: 0.875em; --tint: var(--outline); }
  .amount.score { text-align: center; }
  .amount.weight { background-color: var(--panel); --tint: var(--accent); }
  .cells { display: flex; height: 1.35em; overflow: hidden; border: 1px solid var(--line); border-radius: 4px; }
  .cells i { flex: 1; }
  .cells i[data-lit] { box-shadow: inset 0 0 0 1.5px var(--ink); filter: none; }
  .later { height: 1.35em; border: 1px dashed var(--line); border-radius: 4px; }
  .row.total { margin-top: 0.2em; padding-top: 0.4em; border-top: 1px solid var(--outline); }
  .row > [role="rowheader"].wide { grid-column: 1 / 4; font-size: 0.875em; line-height: 1.2; text-align: right; }
  .total .wide { font-weight: 700; }
  .total .cells { border-color: var(--ink); }
`;

interface Rows extends Appearance {
  words: string[];
  order: number[];
  step: number;
  query: number;
  steps: AttentionSteps;
  /** The average in the sentence's own order, once the reader has changed it. */
  earlier?: Float32Array;
  scale: ColourScale;
  pick(token: number): void;
}

/** A row for each token, whose columns fill in a step at a time. */
export function drawRows(rows: Rows): TemplateResult {
  const { locale, words, order, step, steps, scale, earlier } = rows;
  const text = locale.text.attention;
  const reach = Math.max(1, ...steps.scores.values.map(Math.abs));
  const later = html`<p role="cell" class="later"></p>`;
  const amount = (kind: string, ends: number[], printed: string) => {
    const [from, to] = [Math.min(...ends), Math.max(...ends)].map((end) => (100 * end).toFixed(1));
    return html`<p role="cell" class="amount ${kind}" style="--from:${from}%;--to:${to}%">${printed}</p>`;
  };
  const cells = (values: Float32Array) =>
    html`<div role="cell"><div class="cells" role="img" aria-label=${locale.vector(values)} title=${locale.vector(values)}>${Array.from(values, (value, column) => html`<i data-highlight=${column} style="background:${scale.css(value)}"></i>`)}</div></div>`;
  const row = (token: number, place: number) => {
    const [score = 0, weight = 0] = [steps.scores.values[place], steps.weights.values[place]];
    return html`<div role="row" class="row glides">
      <div role="rowheader"><label class="chip"><input type="radio" name="word" .checked=${live(token === rows.query)} @change=${() => rows.pick(token)} />${words[token]}</label></div>
      ${amount("score", [0.5, 0.5 + score / (2 * reach)], locale.fixed(score))}
      ${step > 1 ? amount("weight", [0, weight], locale.percent(weight)) : later}
      ${step > 2 ? cells(rowOf(steps.weighted, place)) : later}
    </div>`;
  };
  return inForm(html`<div class="rows" role="table" aria-label=${text.title}>
    <div role="row" class="row">${text.columns.map((title, at) => html`<p role="columnheader" class=${at === step ? "now" : ""} ?data-subject=${at === step}>${title}</p>`)}</div>
    ${repeat(order, (token) => token, row)}
    <div role="row" class="row total"><p role="rowheader" class="wide">${text.average}</p>${step > 2 ? cells(steps.average.values) : later}</div>
    ${step > 2 && earlier ? html`<div role="row" class="row"><p role="rowheader" class="wide">${text.earlier}</p>${cells(earlier)}</div>` : nothing}
  </div>`);
}
