import { css, html, nothing, svg, type TemplateResult } from "lit";
import type { Engine } from "../../../engine/engine.ts";
import { clamp } from "../../../support/ranges.ts";
import { textWidth } from "../../../ui/drawing/svg.ts";
import type { Appearance } from "../../../ui/elements/element.ts";
import { follow } from "../../../ui/motion/drag.ts";
import { inOrder } from "../../../ui/tiles/order.ts";
import {
  angleOf,
  CLOCKS,
  dial,
  ENCODING,
  hand,
  handOf,
  layOutDials,
  slice,
} from "../clocks/dial.ts";
import { storyOf } from "../story.ts";
import type { Values } from "./settings.ts";

const TRACK_HEIGHT = 68;
const RULER_Y = 44;
const MARGIN = 14;
const LEAST_LABEL_GAP = 18;

export const pairStyles = css`
  .pair { cursor: grab; touch-action: pan-y; -webkit-user-select: none; user-select: none; }
`;

interface Pair extends Appearance {
  engine: Engine;
  values: Values;
  width: number;
  /** Moves both words, so that the first is at this position. */
  moveTo(position: number): void;
}

/** The two words over a ruler of positions. A drag anywhere on it moves both. */
function track({ locale, palette, values, width, moveTo }: Pair): TemplateResult {
  const { positions, position, offset } = values;
  const pitch = (width - 2 * MARGIN) / (positions - 1);
  const xOf = (at: number) => MARGIN + at * pitch;
  const { nouns } = storyOf(locale);
  const half = Math.max(...nouns.map((noun) => textWidth(noun, 14, 600))) / 2 + 7;
  // The tiles stay apart and in view, and a stem leads from each to its position.
  const spread = clamp((Math.abs(offset) * pitch) / 2, {
    min: half + 2,
    max: width / 2 - half - 1,
  });
  const reach = spread + half + 1;
  const middle = clamp(xOf(position + offset / 2), { min: reach, max: width - reach });
  const tile = (word: string, index: number) => {
    const x = middle + (index === Number(offset >= 0) ? spread : -spread);
    const foot = xOf(position + index * offset);
    const colour = index === 0 ? palette.ink : palette.position;
    return svg`<path d="M${x} 28L${foot} ${RULER_Y}" stroke=${colour} stroke-width="1.5" />
      <circle cx=${foot} cy=${RULER_Y} r="5" fill=${colour} />
      <rect x=${x - half} y="1" width=${2 * half} height="27" rx="7" fill=${palette.card} stroke=${colour} stroke-width="1.75" />
      <text x=${x} y="19.5" font-size="14" font-weight="600" fill=${colour}>${word}</text>`;
  };
  const every =
    [1, 2, 5, 10, 20].find(
      (step) => step * pitch >= LEAST_LABEL_GAP * (positions > 16 ? 1.6 : 1),
    ) ?? 50;
  const drag = (event: PointerEvent) => {
    let start: number | undefined;
    follow(event, ({ x }) => {
      start ??= x;
      if (x !== start) moveTo(position + Math.round((x - start) / pitch));
    });
  };
  return html`<div class="pair" @pointerdown=${drag}>
    <svg aria-hidden="true" width=${width} height=${TRACK_HEIGHT} viewBox="0 0 ${width} ${TRACK_HEIGHT}" text-anchor="middle">
      <path d="M${MARGIN} ${RULER_Y}H${width - MARGIN}" stroke=${palette.outline} />
      ${inOrder(positions).map((at) => (at % every ? nothing : svg`<path d="M${xOf(at)} ${RULER_Y - 3}v6" stroke=${palette.outline} /><text x=${xOf(at)} y=${RULER_Y + 19} font-size="11" fill=${palette.muted}>${at}</text>`))}
      <path d="M${xOf(position)} ${RULER_Y}H${xOf(position + offset)}" stroke=${palette.position} stroke-opacity="0.35" stroke-width="9" />
      ${nouns.map(tile)}
    </svg>
  </div>`;
}

/** Each clock has a hand for each word. The slice between them keeps its size as the words move. */
export function drawPair(pair: Pair): TemplateResult {
  const { engine, locale, palette, values, width } = pair;
  const { position, offset } = values;
  const text = locale.text.distance;
  const dials = layOutDials(width, { phone: 43, wide: 76 });
  const { radius, height } = dials;
  const vectorAt = (at: number) => engine.vector({ ...ENCODING, position: at });
  const [first, second] = [vectorAt(position), vectorAt(position + offset)];
  const face = (clock: number) => {
    const [from, to] = [handOf(first, clock), handOf(second, clock)];
    const between = offset < 0 ? slice(engine, to, from, radius) : slice(engine, from, to, radius);
    const angle = locale.number(angleOf(engine, clock, Math.abs(offset)), 6);
    return dial(pair, dials, clock, {
      isSubject: clock === 2,
      title: locale.fill(text.clock, { clock }),
      marks: svg`<path d=${between} fill=${palette.position} fill-opacity="0.22" />
        ${hand(from, radius, palette.ink)} ${hand(to, radius, palette.position)}`,
      foot: svg`${text.angle} <tspan font-weight="700" fill=${palette.position}>${angle} rad</tspan>`,
    });
  };
  const angles = CLOCKS.map((clock) => locale.number(angleOf(engine, clock, Math.abs(offset)), 6));
  return html`<div>${track(pair)}
    <svg role="img" aria-label=${locale.fill(text.description, { angles: locale.list(angles) })} width=${width} height=${height} viewBox="0 0 ${width} ${height}">${CLOCKS.map(face)}</svg>
  </div>`;
}
