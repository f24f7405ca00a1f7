import { css, html } from "lit";
import { live } from "lit/directives/live.js";
import type { Locale } from "../../../content/locale.ts";
import type { Engine } from "../../../engine/engine.ts";
import { rowOf } from "../../../engine/tables.ts";
import type { Table } from "../../../engine/types.ts";
import { inForm } from "../../../ui/controls/chips.ts";
import type { Drawing } from "../../../ui/elements/figure.ts";
import { SIDE } from "./settings.ts";

/** Any darker, and the numbers would lose their contrast. */
const DEEPEST_PERCENT = 42;

export const similarityStyles = css`
  .squares { display: grid; grid-template-columns: repeat(2, minmax(0, 17em)); gap: 0.75em; justify-content: center; }
  .square-map { display: grid; grid-template-columns: repeat(5, minmax(0, 1fr)); gap: 1px; }
  .square-map label { position: relative; display: grid; place-items: center; aspect-ratio: 1; border-radius: 3px; font-size: 0.72em; font-variant-numeric: tabular-nums; }
  .square-map input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
  .square-map label:has(:checked) { z-index: 1; outline: 2px solid var(--ink); font-weight: 700; }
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
      const depth = (DEEPEST_PERCENT * (cosine - least)) / (1 - least);
      const place = locale.fill(text.place, {
        row: Math.floor(other / SIDE),
        column: other % SIDE,
      });
      return html`<label data-highlight=${other} style="background:color-mix(in srgb, var(--position) ${depth}%, var(--card))">
        <input type="radio" name=${name} .checked=${live(other === patch)} @change=${() => pick(other)} /><span class="unseen">${place}</span>${locale.fixed(cosine)}</label>`;
    };
    return inForm(
      html`<fieldset><legend class="subtitle">${text.maps[name]}</legend><div class="square-map">${cosines[name].map(cell)}</div></fieldset>`,
    );
  };
  const beside = patch + (patch % SIDE > 0 ? -1 : 1);
  const over = patch + (patch >= SIDE ? -SIDE : SIDE);
  const shown = (name: keyof typeof tables, other: number) =>
    locale.fixed(cosines[name][other] ?? 0);
  return {
    body: html`<div class="squares">${map("line")} ${map("square")}</div><p class="note">${text.pick}</p>`,
    caption: locale.fill(text.neighbours, {
      beside: shown("line", beside),
      over: shown("line", over),
      besideOnGrid: shown("square", beside),
      overOnGrid: shown("square", over),
    }),
  };
}
