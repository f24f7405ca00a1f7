/** Lights all that share the `data-mark` of what the pointer is on: one thing, in each of its views. */
export function lightMarks({ type, target, currentTarget }: PointerEvent): void {
  const pointed = (target as Element).closest("[data-mark]");
  const mark = type === "pointerover" ? pointed?.getAttribute("data-mark") : undefined;
  for (const each of (currentTarget as Element).querySelectorAll("[data-mark]"))
    each.toggleAttribute("data-lit", each.getAttribute("data-mark") === mark);
}
