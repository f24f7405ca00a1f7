import type { Engine } from "../../engine/engine.ts";
import { boxOf, projection } from "../drawing/projection.ts";

/** In pixels from the top left of the element that is dragged on. */
interface Spot {
  x: number;
  y: number;
}

/** Follows a pointer from its `pointerdown` until it is lifted. */
export function follow(
  start: PointerEvent,
  onMove: (spot: Spot, box: DOMRect) => void,
  onEnd?: (wasCancelled: boolean) => void,
): void {
  if (start.button !== 0) return;
  const element = start.currentTarget as HTMLElement;
  const box = boxOf(element);
  const listening = new AbortController();
  const { signal } = listening;
  const move = ({ clientX, clientY }: PointerEvent) =>
    onMove({ x: clientX / projection.scale - box.x, y: clientY / projection.scale - box.y }, box);
  const end = ({ type }: Event) => {
    listening.abort();
    onEnd?.(type === "pointercancel");
  };
  element.setPointerCapture(start.pointerId);
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", end, { signal });
  element.addEventListener("pointercancel", end, { signal });
  move(start);
}

/** Follows a pointer round a clock face, with the radians that it has turned so far, clockwise. */
export function followTurn(
  engine: Engine,
  start: PointerEvent,
  onTurn: (radians: number) => void,
): void {
  let last: Spot | undefined;
  let turned = 0;
  follow(start, ({ x, y }, { width, height }) => {
    const now = { x: x - width / 2, y: height / 2 - y };
    if (last) {
      turned += engine.turnBetween(last, now);
      onTurn(turned);
    }
    last = now;
  });
}
