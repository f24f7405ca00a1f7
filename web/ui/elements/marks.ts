/** A chart's pins let the pointer through to its canvas, so they are found by their boxes. */
const pinUnder = ({ target, x, y }: PointerEvent) =>
  [...((target as Element).closest(".plot")?.querySelectorAll("[data-mark]") ?? [])].find((pin) => {
    const { left, right, top, bottom } = pin.getBoundingClientRect();
    return x >= left && x <= right && y >= top && y <= bottom;
  });

/** Lights all that share the `data-mark` of what the pointer is on: one thing, in each of its views. */
export function lightMarks(event: PointerEvent): void {
  const pointed = (event.target as Element).closest("[data-mark]") ?? pinUnder(event);
  const mark = event.type === "pointerleave" ? undefined : pointed?.getAttribute("data-mark");
  for (const each of (event.currentTarget as Element).querySelectorAll("[data-mark]"))
    each.toggleAttribute("data-lit", each.getAttribute("data-mark") === mark);
}
