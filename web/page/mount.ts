import type { Course, FigureSettings, View } from "../formats/course.ts";
import { reportToHost } from "../host/frame.ts";
import type { PosencElement } from "../ui/elements/element.ts";
import { elementsOf, embeddedIn } from "../ui/elements/view-elements.ts";

const LOCAL_HOST = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1\])$/;

/** Where students could open this page, if it is anywhere that they can reach. */
function hostedAddress(): FigureSettings {
  const { protocol, hostname, origin, pathname } = location;
  return protocol.startsWith("http") && !LOCAL_HOST.test(hostname)
    ? { builder: { address: origin + pathname } }
    : {};
}

/** Puts a view's elements in the document. `starting` holds the settings that Reset returns to. */
export function mount(
  view: View,
  starting: FigureSettings,
  course: Course | undefined,
): { holder: HTMLElement; elements: PosencElement[] } {
  const names = embeddedIn(view);
  const address = course ? {} : hostedAddress();
  const elements = elementsOf(names, { ...address, ...starting }, view.figures) as PosencElement[];
  if (course || view.page.tools === "no") elements[0]?.setAttribute("no-tools", "");
  for (const [at, name] of names.entries()) elements[at]?.setAttribute("data-place", name);
  const holder = document.createElement(names.length > 0 ? "main" : "div");
  Object.assign(holder.style, {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr)",
    gap: "16px",
  });
  holder.append(...elements);
  document.getElementById("splash")?.remove();
  document.body.append(holder);
  if (!course?.scorm) reportToHost(holder);
  return { holder, elements };
}
