import { css, html, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Locale } from "../../content/locale.ts";
import { clamp } from "../../support/ranges.ts";
import { boxOf, projection } from "../drawing/projection.ts";
import { define, InnerElement } from "../elements/element.ts";
import { follow } from "../motion/drag.ts";
import { Glide } from "../motion/glide.ts";
import { moved, swapped } from "./order.ts";

export interface Tiles {
  locale: Locale;
  /** By token. */
  words: readonly string[];
  order: readonly number[];
  /** Tokens that stand out. */
  marked?: readonly number[];
  reorder(order: number[]): void;
  /** Shown under the tiles in place of the hint, while a token is picked. */
  offer?(token: number, done: () => void): unknown;
}

/** A press that moves less than this is a tap. */
const DRAG_PIXELS = 6;
/** A tile dropped on this middle share of another swaps with it; nearer an edge, it goes beside. */
const MIDDLE = 0.7;

export const tileStyles = css`
  posenc-ui-tiles { display: grid; gap: 0.3em; }
  .tiles { display: flex; flex-wrap: wrap; gap: 0.3em; justify-content: center; }
  .tile { display: grid; min-width: 2.1em; max-width: 100%; padding: 0.3em 0.45em 0.15em; border-bottom-width: 3px; font-size: clamp(1em, 4.4vw, 1.35em); line-height: 1.25; overflow-wrap: anywhere; cursor: grab; touch-action: pan-y; -webkit-user-select: none; user-select: none; }
  .tile small { color: var(--position); font-size: 0.65em; font-weight: 600; }
  .tile.marked { border-color: var(--meaning); background: color-mix(in srgb, var(--meaning) 9%, var(--card)); font-weight: 650; }
  .tile[aria-pressed="true"] { border-color: var(--accent); box-shadow: 0 0 0 2px var(--accent); }
  .tile:active { z-index: 1; cursor: grabbing; }
  .offer { display: grid; place-items: center; min-height: 1.5em; text-align: center; }
  @media print { .offer { display: none; } }
`;

/** A sentence whose words can be put in any order: by dragging, by two taps, or by keyboard. */
class TilesView extends InnerElement {
  @property({ attribute: false }) spec!: Tiles;
  @state() private picked?: number;
  /** The one tab stop. */
  @state() private current = 0;
  #wasDragged = false;

  constructor() {
    super();
    new Glide(this);
  }

  #tap(token: number, { detail }: MouseEvent): void {
    if (this.#wasDragged && detail > 0) return;
    const { picked, spec } = this;
    const isSwap = picked !== undefined && picked !== token && picked < spec.order.length;
    this.picked = isSwap || picked === token ? undefined : token;
    if (isSwap) spec.reorder(swapped(spec.order, picked, token));
  }

  #drag(token: number, start: PointerEvent): void {
    const tile = start.currentTarget as HTMLElement;
    const boxes = [...this.querySelectorAll(".tile")].map(boxOf);
    const origin = { x: start.clientX / projection.scale, y: start.clientY / projection.scale };
    let pointer = origin;
    this.#wasDragged = false;
    follow(
      start,
      ({ x, y }, box) => {
        pointer = { x: box.x + x, y: box.y + y };
        const [across, down] = [pointer.x - origin.x, pointer.y - origin.y];
        this.#wasDragged ||= Math.abs(across) + Math.abs(down) > DRAG_PIXELS;
        if (this.#wasDragged) tile.style.translate = `${across}px ${down}px`;
      },
      (wasCancelled) => {
        tile.style.translate = "";
        if (this.#wasDragged && !wasCancelled) this.#drop(token, pointer, boxes);
      },
    );
  }

  #drop(token: number, { x, y }: { x: number; y: number }, boxes: DOMRect[]): void {
    const { order, reorder } = this.spec;
    const gaps = boxes.map(
      ({ left, right, top, bottom }) =>
        Math.max(left - x, x - right, 0) + 100 * Math.max(top - y, y - bottom, 0),
    );
    const [from, onto] = [order.indexOf(token), gaps.indexOf(Math.min(...gaps))];
    const { left, width } = boxes[onto] as DOMRect;
    const offCentre = (x - left) / width - 0.5;
    this.picked = undefined;
    if (onto === from) return;
    if (Math.abs(offCentre) < MIDDLE / 2) reorder(swapped(order, token, order[onto] ?? token));
    else reorder(moved(order, token, onto + Number(offCentre > 0) - Number(from < onto)));
  }

  /** Arrows move a picked tile, and otherwise the focus. */
  #key(token: number, event: KeyboardEvent): void {
    if (event.key === "Escape") this.picked = undefined;
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const { order, reorder } = this.spec;
    const place = clamp(order.indexOf(token) + by, { min: 0, max: order.length - 1 });
    if (this.picked === token) reorder(moved(order, token, place));
    else this.querySelectorAll<HTMLElement>(".tile")[place]?.focus();
  }

  protected override render(): TemplateResult {
    const { locale, words, order, marked, offer } = this.spec;
    const text = locale.text.common.tiles;
    const picked =
      this.picked !== undefined && this.picked < order.length ? this.picked : undefined;
    const stop = order.includes(this.current) ? this.current : order[0];
    const done = () => {
      this.querySelector<HTMLElement>(".tile[aria-pressed=true]")?.focus();
      this.picked = undefined;
    };
    const offered = picked === undefined ? undefined : offer?.(picked, done);
    return html`<div class="tiles" role="toolbar" aria-label=${text.label} aria-description=${text.keys}>
        ${repeat(
          order,
          (token) => token,
          (
            token,
            place,
          ) => html`<button type="button" class="tile glides ${marked?.includes(token) ? "marked" : ""}"
            data-highlight=${token} aria-pressed=${token === picked} tabindex=${token === stop ? 0 : -1}
            @focus=${() => (this.current = token)} @click=${(event: MouseEvent) => this.#tap(token, event)}
            @pointerdown=${(event: PointerEvent) => this.#drag(token, event)} @keydown=${(event: KeyboardEvent) => this.#key(token, event)}
          ><bdi>${words[token]}</bdi> <small>${place}</small></button>`,
        )}
      </div>
      <div class="offer"><p class="note">${picked === undefined ? text.hint : text.picked}</p>${offered}</div>`;
  }
}

define("posenc-ui-tiles", TilesView);

export const tiles = (spec: Tiles): TemplateResult =>
  html`<posenc-ui-tiles .spec=${spec}></posenc-ui-tiles>`;
