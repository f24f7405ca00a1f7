import { outline } from "../content/index.ts";
import { sharedEngine, sharedTrainer } from "../engine/load.ts";
import type { Course, FigureSettings, View } from "../runtime/course.ts";
import { afterPaint } from "../runtime/host/timing.ts";
import { Lazy } from "../support/lazy.ts";
import type { PosencElement } from "../ui/elements/element.ts";
import { elementsOf, embeddedIn } from "../ui/elements/view-elements.ts";
import type { Lesson } from "./lesson.ts";

const MESSAGE_VERSION = 1;

// A frame cannot know its host's origin. That is safe, since messages hold nothing that was typed.
const post = (message: object) => parent.postMessage(message, "*");

/** From inside a frame, tells the host how tall the content is and how the quiz is going. */
function reportToHost(content: HTMLElement): void {
  if (parent === window) return;
  new ResizeObserver(() => {
    const height = Math.ceil(content.getBoundingClientRect().height);
    post({ source: "posenc", version: MESSAGE_VERSION, type: "height", height });
    post({ subject: "lti.frameResize", height });
    post({ context: "h5p", action: "resize", scrollHeight: height });
  }).observe(content);
  for (const type of ["answer", "complete", "checked"]) {
    content.addEventListener(`posenc-${type}`, (event) =>
      post({ source: "posenc", version: MESSAGE_VERSION, type, ...(event as CustomEvent).detail }),
    );
  }
}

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

// A phone would take a second or two to set up the whole lesson. Its first screen comes first.

/** The chapters give the first figure's workers this much of a head start on a slow line. */
const HEAD_START_MILLISECONDS = 3000;

export async function showInStages(lesson: Lesson): Promise<void> {
  lesson.shownChapters = 0;
  addEventListener("beforeprint", () => (lesson.shownChapters = Infinity), { once: true });
  await sharedTrainer().catch(() => undefined);
  // One frame for the first figure, and one for its workers, whose download has the line to itself.
  await afterPaint();
  await afterPaint();
  await Promise.race([
    Lazy.allSettled(),
    new Promise((resume) => setTimeout(resume, HEAD_START_MILLISECONDS)),
  ]);
  // Printing cannot wait for a compilation, so the rest of the engine is made ready now.
  sharedEngine().catch(() => undefined);
  for (; lesson.shownChapters < outline.chapters.length; lesson.shownChapters++) await afterPaint();
  lesson.shownChapters = Infinity;
}
