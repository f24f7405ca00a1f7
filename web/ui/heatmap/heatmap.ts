import { html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { clamp } from "../../support/ranges.ts";
import { projection } from "../drawing/projection.ts";
import { type Appearance, define, InnerElement } from "../elements/element.ts";
import { isPrinting } from "../elements/printing.ts";
import { announceSubject } from "../elements/subject.ts";
import { paintHeatmap } from "./painter.ts";
import { type HeatmapSpec, plotBox, type Region, regionOf } from "./spec.ts";

const DRAG_PIXELS = 4;
const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** A heatmap on a canvas. A click, a tap or the arrow keys pick a cell; a mouse drag picks too, or pans. */
class HeatmapView extends InnerElement {
  @property({ attribute: false }) spec!: HeatmapSpec;
  @property({ attribute: false }) appearance!: Appearance;
  #width = 0;
  #drag?: { x: number; y: number; region: Region; moved: boolean };
  readonly #size = new ResizeObserver(() => {
    if (this.clientWidth === this.#width) return;
    this.#width = this.clientWidth;
    this.updated();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#size.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#size.disconnect();
  }

  protected override updated(): void {
    const canvas = this.querySelector("canvas");
    if (isPrinting()) this.#width = this.clientWidth;
    if (canvas && this.#width > 0)
      paintHeatmap(
        canvas,
        this.spec,
        this.appearance,
        this.#width,
        devicePixelRatio * projection.density,
      );
    this.#placePin();
  }

  #placePin(): void {
    const pin = this.querySelector<HTMLElement>(".pin");
    if (!pin) return;
    const { x, width } = plotBox(this.spec, this.#width);
    const { left, columns } = regionOf(this.spec);
    const share = ((this.spec.picked?.column ?? 0) - left + 0.5) / columns;
    pin.style.left = `${x + width * clamp(share, { min: 0, max: 1 })}px`;
    requestAnimationFrame(() => announceSubject(this));
  }

  #pickAt({ offsetX, offsetY }: MouseEvent): void {
    if (this.#drag?.moved) return;
    const box = plotBox(this.spec, this.#width);
    const { top, left, rows, columns } = regionOf(this.spec);
    const row = Math.floor(((offsetY - box.y) / box.height) * rows);
    const column = Math.floor(((offsetX - box.x) / box.width) * columns);
    // A click on an axis picks that row or column, and keeps the other.
    const [inRows, inColumns] = [row >= 0 && row < rows, column >= 0 && column < columns];
    const kept = this.spec.picked ?? { row: top, column: left };
    if (!inRows && !inColumns) return;
    this.spec.pick?.({
      row: inRows ? top + row : kept.row,
      column: inColumns ? left + column : kept.column,
    });
  }

  #startDrag({ clientX: x, clientY: y }: PointerEvent): void {
    this.#drag = { x, y, region: regionOf(this.spec), moved: false };
  }

  // A finger scrolls the page, never the map.
  #continueDrag(event: PointerEvent): void {
    const drag = this.#drag;
    if (!drag || event.pointerType === "touch" || event.buttons !== 1) return;
    if (!this.spec.pan) {
      this.#pickAt(event);
      return;
    }
    const [across, down] = [
      (event.clientX - drag.x) / projection.scale,
      (event.clientY - drag.y) / projection.scale,
    ];
    drag.moved ||= Math.hypot(across, down) > DRAG_PIXELS;
    if (!drag.moved) return;
    const box = plotBox(this.spec, this.#width);
    const { top, left, rows, columns } = drag.region;
    this.spec.pan(
      Math.round(top - (down / box.height) * rows),
      Math.round(left - (across / box.width) * columns),
    );
  }

  #move(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (!move || !this.spec.pick) return;
    event.preventDefault();
    const { picked = { row: 0, column: 0 }, source } = this.spec;
    this.spec.pick({
      row: clamp(picked.row + move[0], { min: 0, max: source.rows - 1 }),
      column: clamp(picked.column + move[1], { min: 0, max: source.columns - 1 }),
    });
  }

  protected override render(): TemplateResult {
    const { description, height, pick, picked, isSubject } = this.spec;
    return html`<canvas
      style="height:${height}px"
      role=${pick ? "application" : "img"}
      tabindex=${pick ? 0 : nothing}
      aria-label=${pick ? `${description} ${this.appearance.locale.text.common.arrowKeys}` : description}
      @click=${this.#pickAt}
      @pointerdown=${this.#startDrag}
      @pointermove=${this.#continueDrag}
      @keydown=${this.#move}
    ></canvas>${isSubject && picked ? html`<i class="pin" data-subject></i>` : nothing}`;
  }
}

define("posenc-ui-heatmap", HeatmapView);

export const heatmap = (appearance: Appearance, spec: HeatmapSpec): TemplateResult =>
  html`<posenc-ui-heatmap .appearance=${appearance} .spec=${spec}></posenc-ui-heatmap>`;
