import { css, html, type TemplateResult } from "lit";
import { projection } from "../../ui/drawing/projection.ts";
import { follow } from "../../ui/motion/drag.ts";

export const trackStyles = css`
  .track { position: relative; height: 5.2em; margin-inline: 2.4em; cursor: grab; touch-action: pan-y; user-select: none; }
  .track::before { content: ""; position: absolute; inset: calc(50% - 3px) -1px; background: repeating-linear-gradient(90deg, var(--outline) 0 1px, transparent 1px var(--pitch)); }
  .token { position: absolute; padding: 0.15em 0.5em; border: 2px solid; border-radius: 8px; background: var(--card); font-size: 0.875em; font-weight: 650; white-space: nowrap; translate: -50%; }
  .token::after { content: ""; position: absolute; left: calc(50% - 1px); height: 0.85em; border-left: 2px solid; }
  .token.key { top: 0; }
  .token.key::after { top: 100%; }
  .token.query { bottom: 0; color: var(--accent); }
  .token.query::after { bottom: 100%; }
  .token small { color: var(--position); font-size: 1em; }
`;

interface Track {
  last: number;
  key: { word: string; position: number };
  query: { word: string; position: number };
  /** Gets how many places the pair has been dragged. */
  slide(places: number): void;
}

/** Two tokens on a line of positions, which are dragged together. The sliders are its keyboard equal. */
export function track({ last, key, query, slide }: Track): TemplateResult {
  const drag = (start: PointerEvent) =>
    follow(start, ({ x }, box) =>
      slide(Math.round(((box.x + x - start.clientX / projection.scale) / box.width) * last)),
    );
  const token = (kind: string, { word, position }: Track["key"]) =>
    html`<span class="token ${kind}" data-mark=${kind} style="left:${(100 * position) / last}%">${word} <small>${position}</small></span>`;
  return html`<div class="track" aria-hidden="true" style="--pitch:calc((100% - 1px) / ${last})" @pointerdown=${drag}>${token("key", key)} ${token("query", query)}</div>`;
}
