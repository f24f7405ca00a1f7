import { localeFor } from "../content/locale.ts";
import { sharedEngine } from "../engine/shared.ts";
import { defineFigures } from "../figures/index.ts";
import { readCourse } from "../formats/course.ts";
import { readLink, writeLink } from "../host/link.ts";
import type { PosencElement } from "../ui/elements/element.ts";
import { embeddedIn } from "../ui/elements/view-elements.ts";
import { defineLesson, type Lesson } from "./lesson.ts";
import { mount } from "./mount.ts";
import { connectToLms } from "./scorm.ts";
import { firstFigure, showInStages, startsAtTop } from "./staged-start.ts";

/** Safari refuses more than 100 changes of address in 10 seconds, and a slider makes more. */
const WRITE_AFTER_MILLISECONDS = 150;

interface Change {
  figure: string;
  settings: Record<string, string>;
}

/** The only code that reads or writes the address, the title and the document's language. */
export async function startPage(courseAttribute: string): Promise<void> {
  // It compiles while the page is laid out. If it fails, each figure says why.
  sharedEngine().catch(() => undefined);
  const course = readCourse(courseAttribute);
  // In an LMS the address is the LMS's, and may be shared by several students.
  const { link, problem } = readLink(new URL(course?.scorm ? "about:blank" : location.href));
  const page = () => ({ ...course?.page, ...link.page });
  const locale = () => localeFor(page().lang, ...navigator.languages);
  const view = { page: page(), figures: link.figures };
  const isStaged = !view.page.embed && !view.page.view && startsAtTop();
  await defineFigures(isStaged ? firstFigure : undefined);
  defineLesson();
  if (course?.scorm) connectToLms(course, locale());
  const { elements, fixed } = mount(view, course);
  const [first] = elements as [PosencElement];
  if (isStaged) void showInStages(first as Lesson);
  const isUnknown =
    view.page.embed !== undefined &&
    embeddedIn(view).length < new Set(view.page.embed.split(",")).size;
  first.linkProblem = isUnknown ? "unknownFigure" : problem;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function applyLook(): void {
    document.documentElement.lang = locale().tag;
    document.documentElement.style.colorScheme = page().theme ?? "";
    document.title = `${locale().text.lesson.title} · posenc`;
    for (const name of ["lang", "theme", "view"]) {
      const value = page()[name];
      if (value) for (const element of elements) element.setAttribute(name, value);
    }
  }

  function writeAddress(): void {
    // Examples differ by language, so a link names the one that it was made in.
    link.page.lang = locale().tag;
    const written = writeLink(new URL(location.href), link);
    first.linkProblem = written.problem;
    try {
      history.replaceState(null, "", written.url);
    } catch {
      // A sandboxed frame has no address of its own to keep.
    }
  }

  document.body.addEventListener("posenc-change", (event) => {
    const { figure, settings } = (event as CustomEvent<Change>).detail;
    if (figure === "lesson") {
      link.page = Object.fromEntries(
        Object.entries({ ...link.page, ...settings }).filter(([, value]) => value),
      );
      applyLook();
    } else {
      link.figures[figure] = { ...fixed[figure], ...settings };
    }
    clearTimeout(timer);
    if (!course?.scorm) timer = setTimeout(writeAddress, WRITE_AFTER_MILLISECONDS);
  });
  // A pasted link that differs only in its fragment does not load the page anew by itself.
  addEventListener("hashchange", () => location.reload());
  applyLook();
}
