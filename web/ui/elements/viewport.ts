import type { LitElement, ReactiveController } from "lit";
import { isPrinting } from "./printing.ts";

const AHEAD = "400px";

export const nearnessObserver = (onNear: () => void): IntersectionObserver =>
  new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && onNear(), {
    rootMargin: AHEAD,
  });

/** Tells a figure when the reader first comes near it, and how wide its `.inside` is. */
export class Viewport implements ReactiveController {
  width = 0;
  /** In pixels. A reader may have enlarged it. */
  fontSize = 16;
  #reached = false;
  #wasPrinting = false;
  readonly #nearness = nearnessObserver(() => this.reach());
  // Redrawing inside the observer's callback would resize what it watches, which browsers report.
  readonly #size = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));

  constructor(
    private readonly host: LitElement,
    private readonly onReached: () => void,
  ) {
    host.addController(this);
  }

  readonly reach = (): void => {
    if (this.#reached) return;
    this.#reached = true;
    this.#nearness.disconnect();
    this.#measure();
    this.onReached();
  };

  hostConnected(): void {
    if (!this.#reached) this.#nearness.observe(this.host);
    this.#size.observe(this.host);
  }

  /** Paper shows every figure, and printing does not wait for observers. */
  hostUpdated(): void {
    if (!isPrinting() && !this.#wasPrinting) return;
    this.#wasPrinting = isPrinting();
    this.reach();
    this.#measure();
  }

  hostDisconnected(): void {
    this.#nearness.disconnect();
    this.#size.disconnect();
  }

  #measure(): void {
    const inside = this.host.renderRoot.querySelector(".inside");
    if (!this.#reached || !inside?.clientWidth || inside.clientWidth === this.width) return;
    this.width = inside.clientWidth;
    this.fontSize = Number.parseFloat(getComputedStyle(inside).fontSize);
    this.host.requestUpdate();
  }
}
