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

/** Puts a view's elements in the document. `fixed` holds the settings that Reset returns to. */
export function mount(
  view: View,
  course: Course | undefined,
): { elements: PosencElement[]; fixed: FigureSettings } {
  const names = embeddedIn(view);
  // In a link to embedded figures the settings are the teacher's, so Reset returns to them.
  const fixed = names.length > 0 && !course ? structuredClone(view.figures) : {};
  const starting = course?.figures ?? { ...hostedAddress(), ...fixed };
  const elements = elementsOf(
    names,
    starting,
    names.length > 0 && !course ? {} : view.figures,
  ) as PosencElement[];
  if (course) elements[0]?.setAttribute("no-tools", "");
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
  return { elements, fixed };
}
