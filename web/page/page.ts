import { outline } from "../content/index.ts";
import { languageFor } from "../content/languages.ts";
import { sharedEngine } from "../engine/shared.ts";
import { loadFigures } from "../figures/index.ts";
import type { Course, FigureSettings } from "../formats/course.ts";
import { longValuesOf, readParameters, writePlainLink } from "../host/plain-link.ts";
import type { PosencElement } from "../ui/elements/element.ts";
import { embeddedIn } from "../ui/elements/view-elements.ts";
import { textPart } from "../ui/loading/text-parts.ts";
import { defineLesson, type Lesson } from "./lesson.ts";
import { mount } from "./mount.ts";
import { splitAddress } from "./parameters.ts";
import { placeIn, returnTo } from "./place.ts";
import { loadForPrinting } from "./printing.ts";
import { showInStages, startsAtTop } from "./staged-start.ts";

/** Safari refuses more than 100 changes of address in 10 seconds, and a slider makes more. */
const WRITE_AFTER_MILLISECONDS = 150;

interface Change {
  figure: string;
  settings: Record<string, string>;
}

/** The only code that reads or writes the address, the title and the document's language. */
export async function startPage(course: Course | undefined): Promise<void> {
  // It compiles while the page is laid out. If it fails, each figure says why.
  sharedEngine().catch(() => undefined);
  // In an LMS the address is the LMS's, and may be shared by several students.
  const { own: address, hosts } = splitAddress(
    new URL(course?.scorm ? "about:blank" : location.href),
    Boolean(course),
  );
  const visit = course?.scorm
    ? await (await import("./scorm.ts")).connectToLms(
        course,
        languageFor(course.page.lang, ...navigator.languages),
      )
    : undefined;
  const read = address.hash
    ? (await import("../host/link.ts")).readLink(address)
    : readParameters(address.searchParams);
  const { place, ...link } = visit?.savedView ?? read.link;
  const page = () => ({ ...course?.page, ...link.page });
  const language = () => languageFor(page().lang, ...navigator.languages);
  const view = { page: page(), figures: link.figures };
  const isStaged = !view.page.embed && !view.page.view && !place && startsAtTop();
  const embedded = embeddedIn(view);
  const isLesson = embedded.length === 0;
  await Promise.all([
    textPart(language(), isLesson && !isStaged ? "chapters" : "opening").load(),
    loadFigures(isStaged ? outline.figures.slice(0, 1) : embedded, language()),
  ]);
  defineLesson();
  loadForPrinting();
  // A link to some figures, or to a lesson without its tools, is a teacher's: Reset returns to its
  // settings. The reader's changes join them in the address, so the history entry remembers them.
  const isTeachersLink = !course && (!isLesson || view.page.tools === "no");
  const fixed: FigureSettings = isTeachersLink
    ? (history.state?.fixed ?? structuredClone(link.figures))
    : {};
  const { holder, elements } = mount(view, course?.figures ?? fixed, course);
  if (visit?.banner) holder.before(visit.banner);
  visit?.keep(() => ({ ...link, place: placeIn(holder) }));
  if (place) returnTo(holder, place);
  const [first] = elements as [PosencElement];
  if (isStaged) void showInStages(first as Lesson);
  const isUnknown =
    view.page.embed !== undefined && embedded.length < new Set(view.page.embed.split(",")).size;
  first.linkProblem = isUnknown ? "unknownFigure" : read.problem;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function applyLook(): void {
    document.documentElement.lang = language();
    document.documentElement.style.colorScheme = page().theme ?? "";
    document.title = `${outline.languages[language()]?.title} · posenc`;
    for (const name of ["lang", "theme", "view"]) {
      const value = page()[name];
      if (value)
        for (const element of [...elements, visit?.banner]) element?.setAttribute(name, value);
    }
  }

  async function writeAddress(): Promise<void> {
    const hasLongText = () => longValuesOf(link).length > 0;
    const packer = hasLongText()
      ? await import("../host/link.ts").catch(() => undefined)
      : undefined;
    // Examples differ by language, so a link names the one that it was made in.
    link.page.lang = language();
    const base = new URL(location.href);
    const written = packer?.writeLink(base, link) ?? {
      url: writePlainLink(base, link),
      problem: hasLongText() ? ("unsaved" as const) : undefined,
    };
    first.linkProblem = written.problem;
    for (const [name, value] of hosts) written.url.searchParams.append(name, value);
    try {
      history.replaceState(isTeachersLink ? { fixed } : null, "", written.url);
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
