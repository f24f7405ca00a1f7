/** Sent by a view that places its subject after the figure has drawn, as a chart does. */
export const announceSubject = (view: Element): boolean =>
  view.dispatchEvent(new Event("subject-moved", { bubbles: true }));

/**
 * Points the takeaway at the element that has `data-subject`. If that says "line", a line also
 * leads up to it.
 */
export function pointAtSubject(figure: ParentNode): void {
  const subject = figure.querySelector("[data-subject]");
  const takeaway = figure.querySelector<HTMLElement>(".takeaway");
  takeaway?.toggleAttribute("data-pointing", subject !== null);
  if (!subject || !takeaway) return;
  const [mark, box] = [subject.getBoundingClientRect(), takeaway.getBoundingClientRect()];
  const rise = subject.getAttribute("data-subject") === "line" ? box.top - mark.bottom : 0;
  takeaway.style.setProperty("--subject", `${mark.x + mark.width / 2 - box.x}px`);
  takeaway.style.setProperty("--drop", `${mark.y + mark.height / 2 - box.y}px`);
  takeaway.style.setProperty("--rise", `${rise}px`);
}

/** A chart's pins let the pointer through to its canvas, so they are found by their boxes. */
const pinUnder = ({ target, x, y }: PointerEvent) =>
  [...((target as Element).closest(".plot")?.querySelectorAll("[data-highlight]") ?? [])].find(
    (pin) => {
      const { left, right, top, bottom } = pin.getBoundingClientRect();
      return x >= left && x <= right && y >= top && y <= bottom;
    },
  );

/** Lights all that share the `data-highlight` of what the pointer is on: one thing, in each of its views. */
export function highlightPointed(event: PointerEvent): void {
  const pointed = (event.target as Element).closest("[data-highlight]") ?? pinUnder(event);
  const mark = event.type === "pointerleave" ? undefined : pointed?.getAttribute("data-highlight");
  for (const each of (event.currentTarget as Element).querySelectorAll("[data-highlight]"))
    each.toggleAttribute("data-lit", each.getAttribute("data-highlight") === mark);
}
