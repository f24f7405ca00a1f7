import { css, html, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { cellOf } from "../../../engine/tables.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { follow } from "../../../ui/motion/drag.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import type { Values } from "./settings.ts";

export const bitStyles = css`
  .bits { display: grid; grid-template-columns: auto 1fr; gap: 2px 0.5em; align-items: center; color: var(--muted); font-size: 0.8125em; user-select: none; }
  .bit-rows { display: grid; grid-row: 1 / span var(--rows); grid-column: 2; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); cursor: ew-resize; touch-action: pan-y; }
  .bit-rows > div { display: grid; gap: 2px; padding: 2px 0; border-radius: 4px; }
  .bit-rows .picked { z-index: 1; outline: 2px solid var(--accent); }
  .bit-rows i { height: 1.9em; margin-inline: 0.5px; background: var(--panel); }
  .bit-rows i[data-lit] { box-shadow: 0 -2px var(--accent), 0 2px var(--accent); filter: none; }
  .bit-rows .on { background: var(--position); }
  .counter { display: flex; flex-wrap: wrap; gap: 0.25em; align-items: center; font-variant-numeric: tabular-nums; }
  .counter b { display: grid; place-items: center; width: 1.7em; height: 2em; border: 1px solid var(--line); border-radius: 6px; color: var(--muted); }
  .counter b.on { background: var(--position); color: var(--page); }
  .counter b.flipped { border: 2px solid var(--ink); }
  @media (prefers-reduced-motion: no-preference) { .counter b.flipped { animation: flip 0.25s; } }
  @keyframes flip { from { scale: 1 0; } }
  .counter span { min-width: 4.2em; font-weight: 650; }
`;

/** The bits that a sentence's positions use, and which of them flip on the way to one position. */
export function drawBits(
  engine: Engine,
  { locale }: Appearance,
  { words, dimensions, position }: Values,
  pick: (position: number) => void,
): TemplateResult {
  const text = locale.text.attempts.bits;
  const used = inOrder(Math.min(dimensions, (words - 1).toString(2).length));
  const table = engine.table({ scheme: "binary", positions: words, dimensions });
  const flips = (bit: number) => cellOf(table, position, bit) !== cellOf(table, position - 1, bit);
  const drag = (event: PointerEvent) =>
    follow(event, ({ x }, { width }) => pick(Math.floor((x / width) * words)));
  return html`<p class="counter"><span>${position - 1} → ${position}</span>
      ${used.toReversed().map((bit) => html`<b data-highlight=${bit} class="${flips(bit) ? "flipped" : ""} ${cellOf(table, position, bit) ? "on" : ""}">${cellOf(table, position, bit)}</b>`)}
      <span class="note">${locale.fill(text.flips, { count: used.filter(flips).length })}</span></p>
    <div class="bits" style="--rows:${used.length}" role="img" aria-label=${text.description}>
      ${used.map((bit) => html`<span data-highlight=${bit}>${locale.fill(text.bit, { bit })}</span>`)}
      <div class="bit-rows" @pointerdown=${drag}>${inOrder(words).map(
        (at) =>
          html`<div class=${at === position ? "picked" : ""} ?data-subject=${at === position}>${used.map((bit) => html`<i data-highlight=${bit} class=${cellOf(table, at, bit) ? "on" : ""}></i>`)}</div>`,
      )}</div>
    </div>`;
}
