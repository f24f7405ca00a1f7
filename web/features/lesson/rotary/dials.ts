import { css, html, nothing, svg, type TemplateResult } from "lit";
import type { Locale } from "../../../content/locale.ts";
import type { RotaryDials } from "../../../engine/types.ts";
import { inOrder } from "../../../ui/tiles/order.ts";

export const dialStyles = css`
  .turning { width: min(100%, 42em); margin-inline: auto; }
  .turning table { table-layout: fixed; border-collapse: separate; border-spacing: 0 2px; font-size: 1em; line-height: 1.15; }
  .turning :is(th, td) { padding: 0; border: 0; }
  .turning th { width: 13%; }
  .turning :is(th, td) > * { display: block; font-size: clamp(0.75em, 3.4vw, 0.9375em); white-space: nowrap; }
  .turning td > * { margin-inline: 1px; padding-block: 0.1em; border-radius: 4px; background: color-mix(in srgb, var(--meaning) 11%, var(--page)); text-align: center; }
  .turning .turned td > * { background: color-mix(in srgb, var(--sum) 13%, var(--page)); }
  .turning .query { color: var(--accent); }
  .turning svg.wires { width: 100%; height: clamp(24px, 5vw, 44px); fill: none; }
  .wires path { stroke: var(--outline); stroke-width: 1.5; vector-effect: non-scaling-stroke; }
  .dials { display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; justify-items: center; text-align: center; }
  .dials > div { width: min(94%, 13em); }
  .dials svg { width: 100%; cursor: grab; touch-action: pan-y; }
  .dials .face { fill: var(--card); stroke: var(--outline); }
  .dials .wedge { fill: none; stroke: var(--position); stroke-width: 30; opacity: 0.3; }
  .dials .hand { fill: currentColor; stroke: currentColor; stroke-width: 2.5; }
  .dials .hand circle { stroke: none; }
  .dials text { fill: var(--page); font-size: 10px; font-weight: 700; text-anchor: middle; stroke: none; }
  .dials b { color: var(--position); font-variant-numeric: tabular-nums; }
  .dials p { line-height: 1.2; }
  @media (prefers-reduced-motion: no-preference) {
    .dials :is(.hand, .wedge, text) { transition: transform 0.25s ease-out; }
    .wires path { transition: d 0.4s; }
  }
`;

interface Turning {
  locale: Locale;
  /** The three vectors as attention uses them. */
  rows: { name: "query" | "key" | "value"; numbers: ArrayLike<number>; isTurned: boolean }[];
  dials: RotaryDials;
  /** The reader has taken hold of a dial. */
  turn(pair: number, start: PointerEvent): void;
}

/** The share of the width that the vectors' names take, as in the styles. */
const NAME_SHARE = 0.13;

/** Vectors as rows of numbers, with a wire from each column to the dial of its pair. */
export function drawTurning({ locale, rows, dials, turn }: Turning): TemplateResult {
  const text = locale.text.rotary;
  const { columns, queryDegrees, keyDegrees, degreesBetween } = dials;
  const pairs = degreesBetween.length;
  const pairOf = (column: number) => Math.floor(columns.indexOf(column) / 2);
  const wire = (column: number) => {
    const from = 100 * (NAME_SHARE + ((1 - NAME_SHARE) * (column + 0.5)) / columns.length);
    const to = (100 * (pairOf(column) + 0.5)) / pairs;
    return svg`<path data-highlight=${pairOf(column)} d="M${from} 0C${from} 14 ${to} 8 ${to} 24" />`;
  };
  // Angles run anticlockwise, and the screen's clockwise.
  const hand = (name: "query" | "key", degrees: number, length: number) =>
    svg`<g class="hand ${name}" style="transform:rotate(${-degrees}deg)"><path d="M0 0H${length}" /><circle cx=${length} r="7" />
      <text y="3" style="transform:translate(${length}px,0) rotate(${degrees}deg)">${name[0]}</text></g>`;
  const dial = (pair: number) => {
    const [query = 0, key = 0, between = 0] = [
      queryDegrees[pair],
      keyDegrees[pair],
      degreesBetween[pair],
    ];
    const facts = {
      pair,
      first: columns[2 * pair] ?? 0,
      second: columns[2 * pair + 1] ?? 0,
      degrees: locale.fixed(Math.abs(between), 0),
    };
    return html`<div>
      <svg viewBox="-50 -50 100 100" role="img" aria-label=${locale.fill(text.dial, facts)} @pointerdown=${(start: PointerEvent) => turn(pair, start)}>
        <circle class="face" r="49" data-highlight=${pair} />
        <circle class="wedge" r="15" pathLength="360" stroke-dasharray="${Math.abs(between)} 360" style="transform:rotate(${-key - Math.max(0, between)}deg)" />
        ${hand("query", query, 41)} ${hand("key", key, 30)} <circle r="3" fill="var(--ink)" />
      </svg>
      <p aria-hidden="true" ?data-subject=${pair === 1}><span class="note">${locale.fill(text.pair, facts)}</span> <b>${facts.degrees}°</b></p>
    </div>`;
  };
  return html`<div class="turning">
    <table aria-label=${text.vectors}>
      ${rows.map(
        ({ name, numbers, isTurned }) => html`<tr class=${isTurned ? "turned" : nothing}>
          <th scope="row" class=${name}><b>${text.roles[name]}</b></th>
          ${Array.from(numbers, (value, column) => html`<td><span data-highlight=${pairOf(column)}>${locale.fixed(value)}</span></td>`)}
        </tr>`,
      )}
    </table>
    <svg class="wires" viewBox="0 0 100 24" preserveAspectRatio="none" aria-hidden="true">${inOrder(columns.length).map(wire)}</svg>
    <div class="dials">${inOrder(pairs).map(dial)}</div>
  </div>`;
}
