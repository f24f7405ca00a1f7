import { css, html, svg, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { rowOf } from "../../../engine/tables.ts";
import { defaults } from "../../../engine/wasm/generated/catalog.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import { type Scaling, scalingOf, TRAINED_LENGTH } from "./job.ts";

// Each pair of RoPE's dimensions turns like the hand of a clock. These dials show how far each hand
// turned in training, and how far it turns on the longer input.

const RADIUS = 28;
/** A hand that ends within this factor of its trained angle differs only by rounding. */
const ROUNDING = 1.0001;

export interface Hand {
  /** Turns over the whole input, in training and now. */
  trained: number;
  reached: number;
  /** Degrees from one token to the next. */
  step: number;
  /** Whether it points where it never did in training. */
  isLost: boolean;
}

export const handStyles = css`
  .hands { display: grid; grid-template-columns: repeat(4, minmax(0, 7em)); gap: 0.2em; justify-content: center; text-align: center; }
  .hands svg { width: min(100%, 4.6em); margin-inline: auto; }
  .hands .note { display: block; line-height: 1.25; }
  .legend:has(i) { justify-content: center; }
  .legend i { width: 0.9em; height: 0.9em; border-radius: 3px; }
`;

export function handsOf(engine: Engine, scaling: Scaling, factor: number): Hand[] {
  const { width, heads } = defaults.experiment;
  const reach = engine.ropeReach(
    width / heads,
    TRAINED_LENGTH,
    factor * TRAINED_LENGTH,
    scalingOf(scaling, factor),
  );
  return inOrder(reach.rows).map((pair) => {
    const [trained = 0, reached = 0, step = 0] = rowOf(reach, pair);
    return { trained, reached, step, isLost: trained < 1 && reached > ROUNDING * trained };
  });
}

export function drawHands({ locale, palette }: Appearance, hands: Hand[]): TemplateResult {
  const text = locale.text.stretch;
  const seen = `color-mix(in srgb, ${palette.position} 35%, ${palette.card})`;
  // A pie slice, drawn as one dash of a circle's stroke that is as thick as the dial's radius.
  const slice = (from: number, until: number, colour: string) =>
    svg`<circle r=${RADIUS / 2} fill="none" style="stroke:${colour}" stroke-width=${RADIUS} pathLength="1" transform="rotate(-90)"
      stroke-dasharray="0 ${from} ${Math.max(0, Math.min(1, until) - from)} 1" />`;
  const face = ({ trained, reached, isLost }: Hand) =>
    html`<li><svg viewBox="-30 -30 60 60" aria-hidden="true">
        ${slice(0, trained, seen)} ${slice(trained, reached, palette.bad)}
        <circle r=${RADIUS} fill="none" stroke=${palette.outline} />
        <path d="M0 0V${-RADIUS}" stroke=${palette.ink} stroke-width="1.25" transform="rotate(${360 * reached})" />
      </svg>
      <span class="note">${locale.number(360 * reached, 2)}°</span>
      <span class="unseen">${isLost ? text.unseen : text.seen}</span></li>`;
  return html`<ul class="plain hands" aria-label=${text.hands}>${hands.map(face)}</ul>
    <div class="legend" aria-hidden="true"><span><i style="background:${seen}"></i>${text.seen}</span><span><i style="background:${palette.bad}"></i>${text.unseen}</span></div>`;
}
