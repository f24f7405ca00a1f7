import { css, html } from "lit";
import { live } from "lit/directives/live.js";
import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { rowOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { inForm } from "../../../ui/controls/chips.ts";
import type { Drawing } from "../../../ui/elements/figure.ts";
import { SCENE } from "./patches.ts";
import { SIDE } from "./settings.ts";

/** How much the least similar patch is veiled. */
const THICKEST_PERCENT = 88;

export const similarityStyles = css`
  .square-map { position: relative; display: grid; grid-template-columns: repeat(5, minmax(0, 1fr)); }
  .square-map svg { position: absolute; width: 100%; }
  .square-map label { position: relative; display: grid; place-items: end center; aspect-ratio: 1; box-shadow: inset 0 0 0 0.5px var(--page); font-size: 0.68em; font-variant-numeric: tabular-nums; }
  .square-map .cosine { padding-inline: 0.15em; border-radius: 3px 3px 0 0; background: var(--card); line-height: 1; }
  .two .square-map label { font-size: 0.875em; }
  .square-map input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
  .square-map label:has(:checked) { z-index: 1; outline: 3px solid var(--position); font-weight: 700; }
  .square-map label:has(:focus-visible) { outline: 3px solid var(--accent); }
`;

/** One patch's position vector against every other's, under each of two schemes. */
export function drawSimilarity(
  engine: Engine,
  locale: Locale,
  tables: Record<"line" | "square", Table>,
  patch: number,
  pick: (patch: number) => void,
): Drawing {
  const text = locale.text.grid;
  const cosinesOf = (first: Table) => [
    ...rowOf(engine.compareRows({ first, measure: "cosine" }), patch),
  ];
  const cosines = { line: cosinesOf(tables.line), square: cosinesOf(tables.square) };
  const map = (name: keyof typeof tables) => {
    const least = Math.min(...cosines[name]);
    const cell = (cosine: number, other: number) => {
      const veil = (THICKEST_PERCENT * (1 - cosine)) / (1 - least);
      const place = locale.fill(text.place, {
        row: Math.floor(other / SIDE),
        column: other % SIDE,
      });
      return html`<label data-highlight=${other} style="background:color-mix(in srgb, var(--page) ${veil}%, transparent)">
        <input type="radio" name=${name} .checked=${live(other === patch)} @change=${() => pick(other)} /><span class="unseen">${place}</span><span class="cosine">${locale.fixed(cosine)}</span></label>`;
    };
    return inForm(
      html`<fieldset><legend class="subtitle">${text.maps[name]}</legend><div class="square-map"><svg viewBox="0 0 100 100" aria-hidden="true">${SCENE}</svg>${cosines[name].map(cell)}</div></fieldset>`,
    );
  };
  const beside = patch + (patch % SIDE > 0 ? -1 : 1);
  const over = patch + (patch >= SIDE ? -SIDE : SIDE);
  const shown = (name: keyof typeof tables, other: number) =>
    locale.fixed(cosines[name][other] ?? 0);
  return {
    body: html`<div class="squares">${map("line")} ${map("square")}</div><p class="note" data-unexported>${text.pick}</p>`,
    exports: {
      data: () => [
        [locale.text.common.position, text.maps.line, text.maps.square],
        ...cosines.line.map((cosine, other) => [other, cosine, cosines.square[other] ?? 0]),
      ],
    },
    caption: locale.fill(text.neighbours, {
      beside: shown("line", beside),
      over: shown("line", over),
      besideOnGrid: shown("square", beside),
      overOnGrid: shown("square", over),
    }),
  };
}
