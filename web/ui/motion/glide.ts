import type { ReactiveController, ReactiveElement } from "lit";
import { prefersReducedMotion } from "../../runtime/host/timing.ts";
import { boxOf } from "../drawing/projection.ts";

const MILLISECONDS = 380;

/** Elements of the class `glides` slide to their new places when an update reorders them. */
export class Glide implements ReactiveController {
  #before = new Map<HTMLElement, DOMRect>();
  #focused?: Element | null;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostUpdate(): void {
    const all = [...this.host.renderRoot.querySelectorAll<HTMLElement>(".glides")];
    this.#before = new Map(all.map((each) => [each, boxOf(each)]));
    this.#focused = all.find((each) => each.matches(":focus-within")) && this.#active();
  }

  hostUpdated(): void {
    // Moving an element in the tree takes the focus from it.
    if (this.#focused instanceof HTMLElement && !this.#active())
      this.#focused.focus({ preventScroll: true });
    if (prefersReducedMotion()) return;
    const moves = [...this.#before]
      .filter(([element]) => element.isConnected)
      .map(([element, from]) => ({ element, from, to: boxOf(element) }));
    // After a change of width or of words, an old place may leave its element outside the figure.
    const { left, right } = boxOf(this.host);
    if (moves.some(({ from, to }) => from.x < left - 1 || from.x + to.width > right + 1)) return;
    for (const { element, from, to } of moves) {
      const [x, y] = [from.x - to.x, from.y - to.y];
      if (Math.abs(x) + Math.abs(y) < 2) continue;
      element.animate(
        { translate: [`${x}px ${y}px`, "0 0"] },
        { duration: MILLISECONDS, easing: "ease-in-out" },
      );
    }
  }

  #active(): Element | null {
    return (this.host.renderRoot.getRootNode() as ShadowRoot).activeElement;
  }
}
