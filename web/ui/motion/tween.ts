import type { ReactiveController, ReactiveElement } from "lit";
import { prefersReducedMotion } from "../../runtime/host/timing.ts";
import { clamp } from "../../support/ranges.ts";
import { isPrinting } from "../elements/printing.ts";

export const TWEEN_MILLISECONDS = 420;

interface Move {
  from: number;
  to: number;
  start: number;
  milliseconds: number;
}

interface Timing {
  delay?: number;
  milliseconds?: number;
}

/** Eases named numbers towards their targets, and redraws its host until they are all there. */
export class Tween implements ReactiveController {
  #moves = new Map<string, Move>();
  /** Those of the last drawing. One that is not asked for again is forgotten. */
  #earlier = new Map<string, Move>();
  #now = 0;
  #isStill = false;
  #frame = 0;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostUpdate(): void {
    [this.#earlier, this.#moves] = [this.#moves, new Map()];
    this.#now = performance.now();
    this.#isStill = isPrinting() || prefersReducedMotion();
  }

  hostUpdated(): void {
    cancelAnimationFrame(this.#frame);
    if (this.isMoving) this.#frame = requestAnimationFrame(() => this.host.requestUpdate());
  }

  get isMoving(): boolean {
    return [...this.#moves.values()].some((move) => this.#valueOf(move) !== move.to);
  }

  /** The number to draw now. A new name starts at its target. */
  to(
    name: string,
    to: number,
    { delay = 0, milliseconds = TWEEN_MILLISECONDS }: Timing = {},
  ): number {
    const last = this.#earlier.get(name);
    const from = last ? this.#valueOf(last) : to;
    const move = last?.to === to ? last : { from, to, start: this.#now + delay, milliseconds };
    this.#moves.set(name, move);
    return this.#valueOf(move);
  }

  #valueOf({ from, to, start, milliseconds }: Move): number {
    if (this.#isStill || this.#now >= start + milliseconds) return to;
    const share = clamp((this.#now - start) / milliseconds, { min: 0, max: 1 });
    return from + (to - from) * share * share * (3 - 2 * share);
  }
}
