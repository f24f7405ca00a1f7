import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { clamp } from "../../../support/ranges.ts";
import { follow } from "../../../ui/motion/drag.ts";
import type { Tween } from "../../../ui/motion/tween.ts";
import { centredAt, type Layout } from "./layout.ts";
import type { ModelPicture, Ruler } from "./spec.ts";

/** A number keeps up with the finger. */
const QUICK = { milliseconds: 110 };
const KNOB = 24;

interface RulerView {
  spec: ModelPicture;
  ruler: Ruler;
  layout: Layout;
  tween: Tween;
}

/** The line of positions: its drawing, with a thread from each number to its word, and its sliders. */
export function drawRuler({ spec, ruler, layout, tween }: RulerView): {
  drawing: SVGTemplateResult;
  sliders: TemplateResult[];
} {
  const { locale, words, added = [] } = spec;
  const { width, rulerY: y, tiles, columns } = layout;
  const text = locale.text.picture;
  const range = { min: 0, max: ruler.last };
  const pitch = width / (ruler.last + 1);
  const xOf = (position: number) => (position + 0.5) * pitch;
  const edge = (ruler.lastTrained + 1) * pitch;

  const knobs = added.map((position = 0, place) => {
    const isOnAnother =
      place === ruler.active && added.some((each, at) => at !== place && each === position);
    return {
      position,
      x: xOf(tween.to(`position ${place}`, position, QUICK)),
      y: y - tween.to(`lift ${place}`, isOnAnother ? KNOB + 1 : 0, QUICK),
      state: place === ruler.active ? "active" : "",
    };
  });
  const thread = ({ x, y, state }: (typeof knobs)[number], place: number) => {
    const [to, start, end] = [columns[place]?.x ?? 0, y - KNOB / 2, tiles.bottom + 6];
    const middle = (start + end) / 2;
    return svg`<path class="thread ${state}" d="M${x} ${start}C${x} ${middle} ${to} ${middle} ${to} ${end}" />`;
  };
  const slider = ({ position, x, y, state }: (typeof knobs)[number], place: number) => {
    const move = (to: number) => ruler.move(place, clamp(to, range));
    const drag = (start: PointerEvent) => {
      let last = position;
      follow(start, (spot, box) => {
        const to = position + Math.round((spot.x - box.width / 2) / (pitch * layout.zoom));
        if (to !== last) move(to);
        last = to;
      });
    };
    const press = (event: KeyboardEvent) => {
      const far = ruler.last;
      const by = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -far, End: far }[
        event.key
      ];
      if (!by) return;
      event.preventDefault();
      move(position + by);
    };
    return html`<span class="knob ${state}" role="slider" tabindex="0" ?data-subject=${place === ruler.active} style=${centredAt(layout, x, y)}
      aria-label=${locale.fill(text.positionOf, { word: words[place] ?? "" })}
      aria-valuemin="0" aria-valuemax=${ruler.last} aria-valuenow=${position}
      @pointerdown=${drag} @keydown=${press}>${position}</span>`;
  };
  return {
    drawing: svg`<rect class="rail" y=${y - 9} width=${edge} height="18" rx="9" />
      <rect class="rail untrained" x=${edge + 1} y=${y - 9} width=${width - edge - 2} height="18" rx="9" />
      ${Array.from({ length: ruler.last + 1 }, (_, at) => (added.includes(at) ? nothing : svg`<text class="tick" x=${xOf(at)} y=${y + 4}>${at}</text>`))}
      ${knobs.map(thread)}
      <text class="hint" x="1" y=${y + 26}>${text.dragPosition}</text>
      <text class="hint far" x=${width - 1} y=${y + 26}>${text.untrained}</text>`,
    sliders: knobs.map(slider),
  };
}
