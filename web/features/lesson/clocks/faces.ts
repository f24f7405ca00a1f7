import { html, nothing, svg, type TemplateResult } from "lit";
import { followTurn } from "../../../ui/motion/drag.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import { angleOf, CLOCKS, dial, hand, handOf, layOutDials, onRim, slice } from "./dial.ts";
import type { Picture } from "./picture.ts";

/** The clock whose two numbers the caption works out. */
export const WORKED_CLOCK = 2;

/** The four clocks at one position. A dot on the rim marks each position that a hand has passed. */
export function drawFaces(picture: Picture): TemplateResult {
  const { engine, frame, width, palette, locale, moveTo } = picture;
  const { clocks: text, common } = locale.text;
  const dials = layOutDials(width, { phone: 53, wide: 88 });
  const { radius, height } = dials;
  const now = engine.clockHands(frame.position).values;
  const passed = inOrder(Math.floor(frame.position) + 1).map((at) => engine.clockHands(at).values);
  const face = (clock: number) => {
    const tip = handOf(now, clock);
    const isWorked = clock === WORKED_CLOCK;
    const number = (value: number) =>
      svg`<tspan font-weight="700" fill=${palette.position}>${locale.fixed(value)}</tspan>`;
    // The sine is how far across the tip is, and the cosine how far up.
    const legs = svg`<path d="M0 0V${-tip.y * radius}L${onRim(tip, radius)}" fill="none" stroke=${palette.ink} stroke-width="1.5" stroke-dasharray="3 2" />
      <g font-size="12" fill=${palette.ink} stroke=${palette.card} stroke-width="3" paint-order="stroke">
        ${Math.abs(tip.x) > 0.4 ? svg`<text x=${(tip.x * radius) / 2} y=${-tip.y * radius + (tip.y > 0 ? -4 : 13)}>${common.sine}</text>` : nothing}
        ${Math.abs(tip.y) > 0.25 ? svg`<text x=${tip.x > 0 ? -15 : 15} y=${(-tip.y * radius) / 2 + 4}>cos</text>` : nothing}
      </g>`;
    return dial(picture, dials, clock, {
      isSubject: isWorked,
      title: locale.fill(text.speed, { speed: angleOf(engine, clock, 1) }),
      marks: svg`<text x=${-radius - 6} y="5" text-anchor="end" font-size="15" font-weight="700" fill=${palette.ink}>${clock}</text>
        <path d=${slice(engine, { x: 0, y: 1 }, tip, radius)} fill=${palette.position} fill-opacity="0.14" />
        ${passed.map((vector) => handOf(vector, clock)).map(({ x, y }) => svg`<circle cx=${x * radius} cy=${-y * radius} r="2.25" fill=${palette.position} />`)}
        ${isWorked ? legs : nothing} ${hand(tip, radius, palette.position)}`,
      foot: svg`${common.sine} ${number(tip.x)} cos ${number(tip.y)}`,
    });
  };
  const grip = (clock: number) => {
    const { x, y } = dials.centreOf(clock);
    const turn = (event: PointerEvent) =>
      followTurn(engine, event, (radians) =>
        moveTo(frame.position + radians / angleOf(engine, clock, 1)),
      );
    return html`<div class="grip dial" style="left:${x - radius}px;top:${y - radius}px;width:${2 * radius}px;height:${2 * radius}px" @pointerdown=${turn}></div>`;
  };
  return html`<div class="drawing">
    <svg role="img" aria-label=${picture.description} width=${width} height=${height} viewBox="0 0 ${width} ${height}">${CLOCKS.map(face)}</svg>
    ${CLOCKS.map(grip)}
  </div>`;
}
