import { figureNames } from "../figures/index.ts";
import { type Link, readLink, writeLink } from "../host/link.ts";
import type { PosencElement } from "../ui/element.ts";
import { localeFor } from "../ui/locale.ts";
import type { Lesson } from "./lesson.ts";

/** Safari refuses more than 100 changes of address in 10 seconds, and a slider makes more. */
const WRITE_AFTER_MILLISECONDS = 150;

interface Change {
  figure: string;
  settings: Record<string, string>;
}

/** One figure alone. Its settings become attributes, so that Reset returns to the teacher's. */
function embeddedFigure(name: string, link: Link): PosencElement {
  const figure = document.createElement(`posenc-${name}`) as PosencElement;
  const known = (figure.constructor as typeof PosencElement).observedAttributes;
  for (const [setting, value] of Object.entries(link.figures[name] ?? {})) {
    if (known.includes(setting)) figure.setAttribute(setting, value);
  }
  return figure;
}

function wholeLesson(link: Link): Lesson {
  const lesson = document.createElement("posenc-lesson") as Lesson;
  lesson.restored = structuredClone(link.figures);
  return lesson;
}

/** The only code that reads or writes the address, the title and the document's language. */
export function startPage(): void {
  const { link, fault } = readLink(new URL(location.href));
  const embed = figureNames.find((name) => name === link.page.embed);
  const element = embed ? embeddedFigure(embed, link) : wholeLesson(link);
  element.linkFault = embed || link.page.embed === undefined ? fault : "unknownFigure";
  const locale = () => localeFor(link.page.lang, ...navigator.languages);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function applyLook(): void {
    document.documentElement.lang = locale().tag;
    document.documentElement.style.colorScheme = link.page.theme ?? "";
    document.title = `${locale().text.lesson.title} · posenc`;
    for (const name of ["lang", "theme"]) {
      if (link.page[name]) element.setAttribute(name, link.page[name]);
    }
  }

  function writeAddress(): void {
    // Examples differ by language, so a link names the one that it was made in.
    link.page.lang = locale().tag;
    const written = writeLink(new URL(location.href), link);
    element.linkFault = written.fault;
    try {
      history.replaceState(null, "", written.url);
    } catch {
      // A sandboxed frame has no address of its own to keep.
    }
  }

  element.addEventListener("posenc-change", (event) => {
    const { figure, settings } = (event as CustomEvent<Change>).detail;
    if (figure === "lesson") {
      Object.assign(link.page, settings);
      applyLook();
    } else {
      link.figures[figure] = settings;
    }
    clearTimeout(timer);
    timer = setTimeout(writeAddress, WRITE_AFTER_MILLISECONDS);
  });
  // A pasted link that differs only in its fragment does not load the page anew by itself.
  addEventListener("hashchange", () => location.reload());
  applyLook();
  document.body.append(element);
}
