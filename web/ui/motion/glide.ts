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
    // After a change of width, the old places may lie outside the figure.
    const { left, right } = boxOf(this.host);
    const fits = (box: DOMRect) => box.left >= left - 1 && box.right <= right + 1;
    if (prefersReducedMotion() || ![...this.#before.values()].every(fits)) return;
    for (const [element, from] of this.#before) {
      const to = boxOf(element);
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
