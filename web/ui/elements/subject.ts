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
  takeaway.style.setProperty("--rise", `${rise}px`);
}
