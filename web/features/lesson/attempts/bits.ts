import { css, html, type TemplateResult } from "lit";
import { cellOf } from "../../../engine/tables.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { follow } from "../../../ui/motion/drag.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import type { jumpOf } from "./flaws.ts";

export const bitStyles = css`
  .bits { display: grid; grid-template-columns: auto 1fr; gap: 2px 0.5em; align-items: center; color: var(--muted); font-size: 0.8125em; -webkit-user-select: none; user-select: none; }
  .bit-rows { display: grid; grid-row: 1 / span var(--rows); grid-column: 2; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); cursor: ew-resize; touch-action: pan-y; }
  .bit-rows > div { display: grid; gap: 2px; padding: 2px 0; border-radius: 4px; }
  .bit-rows .picked { z-index: 1; outline: 2px solid var(--accent); }
  .bit-rows i { height: 1.35em; margin-inline: 0.5px; background: var(--panel); }
  .bit-rows i[data-lit] { box-shadow: 0 -2px var(--accent), 0 2px var(--accent); filter: none; }
  .bit-rows .on { background: var(--position); }
  .counters { display: grid; grid-template-columns: auto auto 1fr; gap: 3px 0.6em; align-items: center; font-variant-numeric: tabular-nums; }
  .counter { display: contents; }
  .counter > :first-child { font-weight: 650; text-align: right; }
  .digits { display: flex; gap: 3px; }
  .counter .note { line-height: 1.15; }
  .counter b { display: grid; place-items: center; width: 1.45em; height: 1.9em; border: 1px solid var(--line); border-radius: 6px; color: var(--muted); }
  .counter b.on { background: var(--position); color: var(--page); }
  .counter b.flipped { border: 2px solid var(--ink); }
`;

/** Three positions' bits to compare, and then the bits of every position. */
export function drawBits(
  { locale }: Appearance,
  { table, position, far, flipsTo }: ReturnType<typeof jumpOf>,
  pick: (position: number) => void,
): TemplateResult {
  const text = locale.text.attempts.bits;
  const words = table.rows;
  const used = inOrder(table.columns);
  const digit = (at: number, bit: number) => {
    const value = cellOf(table, at, bit);
    return html`<b data-highlight=${bit} class="${value === cellOf(table, position, bit) ? "" : "flipped"} ${value ? "on" : ""}">${value}</b>`;
  };
  const counter = (at: number, role?: string) => html`<p class="counter"><span>${at}</span>
    <span class="digits">${used.toReversed().map((bit) => digit(at, bit))}</span>
    <span class="note">${role && html`${role}<br />${locale.fill(text.flips, { count: flipsTo(at) })}`}</span></p>`;
  const drag = (event: PointerEvent) =>
    follow(event, ({ x }, { width }) => pick(Math.floor((x / width) * words)));
  return html`<div class="counters">${counter(position - 1, text.neighbour)} ${counter(position)} ${counter(far, text.far)}</div>
    <div class="bits" style="--rows:${used.length}" role="img" aria-label=${text.description}>
      ${used.map((bit) => html`<span data-highlight=${bit}>${locale.fill(text.bit, { bit })}</span>`)}
      <div class="bit-rows" @pointerdown=${drag}>${inOrder(words).map(
        (at) =>
          html`<div class=${at === position ? "picked" : ""} ?data-subject=${at === position}>${used.map((bit) => html`<i data-highlight=${bit} class=${cellOf(table, at, bit) ? "on" : ""}></i>`)}</div>`,
      )}</div>
    </div>`;
}
