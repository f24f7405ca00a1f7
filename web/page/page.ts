import { outline } from "../content/index.ts";
import { languageFor } from "../content/languages.ts";
import { sharedEngine, sharedTrainer } from "../engine/load.ts";
import { isGraded } from "../features/quiz/feedback.ts";
import type { Course } from "../runtime/course.ts";
import { readParameters, upgraded, VIEW_VERSION } from "../runtime/host/plain-link.ts";
import { visit } from "../runtime/host/visit.ts";
import { carriedView, carryView } from "../runtime/parts/redeploy.ts";
import type { PosencElement } from "../ui/elements/element.ts";
import { embeddedIn } from "../ui/elements/view-elements.ts";
import { textPart } from "../ui/loading/text-parts.ts";
import { loadFigures } from "./figures.ts";
import { entryOnArrival } from "./history-entry.ts";
import { largeWork } from "./large-work.ts";
import { defineLesson, type Lesson } from "./lesson.ts";
import { mount, showInStages } from "./mount.ts";
import { Navigation } from "./navigation.ts";
import { splitAddress } from "./parameters.ts";
import { anchorIn, chapterAt, landingOf } from "./paths.ts";
import { placeIn, returnTo } from "./place.ts";
import { loadForPrinting } from "./printing.ts";

interface Change {
  figure: string;
  settings: Record<string, string>;
}

/** Only the page reads or writes the address, the title and the document's language. */
export async function startPage(course: Course | undefined): Promise<void> {
  // It compiles while the page is laid out. If it fails, each figure says why.
  sharedTrainer().catch(() => undefined);
  // In an LMS the address is the LMS's, and may be shared by several students.
  const { own: address, hosts } = splitAddress(
    new URL(course?.scorm ? "about:blank" : location.href),
    Boolean(course),
  );
  const lms = course?.scorm
    ? await (await import("../features/classroom/scorm/connect.ts")).connectToLms(
        course,
        languageFor(course.page.lang, ...navigator.languages),
      )
    : undefined;
  const read = address.hash.startsWith("#z=")
    ? (await import("../runtime/host/link.ts")).readLink(address, course)
    : readParameters(address.searchParams, course);
  const entry = course?.scorm ? undefined : entryOnArrival();
  await largeWork.recall(entry, read.link);
  const carried = carriedView();
  const stored = lms?.bookmark?.view ?? carried ?? { ...read.link, version: VIEW_VERSION };
  const { place: savedPlace = entry?.place, ...link } = upgraded(stored, course);
  // No parameter changes a graded quiz in a teacher's file.
  if (isGraded(course?.figures.quiz ?? {})) delete link.figures.quiz;
  carryView(link);
  const anchor = anchorIn(link.page) ?? address.hash.slice(1);
  const anchored = chapterAt(anchor);
  if (anchored && link.page.chapter !== "all") link.page.chapter = anchored;
  const page = () => ({ ...course?.page, ...link.page });
  const language = () => languageFor(page().lang, ...navigator.languages);
  const view = { page: page(), figures: link.figures };
  // A teacher's link to the whole lesson sets figures too, but its students start at the top.
  const isForStudents = course || view.page.tools === "no";
  const lands = !entry && !lms && !view.page.embed && !view.page.view;
  const place =
    savedPlace ??
    (lands
      ? landingOf({ ...view, figures: isForStudents ? {} : view.figures }, anchor)
      : undefined);
  const assignment = course?.figures.assignment ?? link.figures.assignment;
  const isStaged =
    !view.page.embed &&
    !view.page.view &&
    !view.page.path &&
    !view.page.chapter &&
    !place &&
    !assignment;
  if (!isStaged) sharedEngine().catch(() => undefined);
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
  const fixed = isTeachersLink ? (entry?.fixed ?? structuredClone(link.figures)) : undefined;
  visit.work = lms?.bookmark?.work ?? entry?.work ?? {};
  const quiz = { ...course?.figures.quiz, ...link.figures.quiz };
  visit.quiz = { settings: quiz, isTeachers: Boolean(isForStudents || quiz.ask) };
  const { holder, elements } = mount(view, course?.figures ?? fixed ?? {}, course);
  if (lms?.banner) holder.before(lms.banner);
  lms?.keep?.(() => ({ ...link, place: placeIn(holder) }));
  if (place) returnTo(holder, place);
  if (Object.keys(visit.work).some((name) => name.startsWith("trained.")))
    void import("../features/trained/replay.ts").then(
      ({ replayTraining }) => replayTraining(),
      () => undefined,
    );
  const [first] = elements as [PosencElement];
  if (isStaged) void showInStages(first as Lesson);
  const isUnknown =
    view.page.embed !== undefined && embedded.length < new Set(view.page.embed.split(",")).size;
  first.linkProblem = isUnknown ? "unknownFigure" : read.problem;

  function apply(): void {
    document.documentElement.lang = language();
    document.documentElement.style.colorScheme = page().theme ?? "";
    document.title = `${assignment?.heading || outline.languages[language()]?.title} · posenc`;
    for (const name of ["lang", "theme", "view", "path", "chapter"]) {
      const value = page()[name];
      for (const element of [...elements, lms?.banner]) {
        if (value) element?.setAttribute(name, value);
        else element?.removeAttribute(name);
      }
    }
  }

  const navigation = lms
    ? undefined
    : new Navigation({ link, fixed, hosts, holder, first, language, apply });
  if (carried) navigation?.settingsChanged();
  document.body.addEventListener("posenc-change", (event) => {
    const { figure, settings } = (event as CustomEvent<Change>).detail;
    if (figure === "lesson") {
      link.page = Object.fromEntries(
        Object.entries({ ...link.page, ...settings }).filter(([, value]) => value),
      );
      if ("view" in settings) navigation?.leave();
      apply();
    } else {
      link.figures[figure] = { ...fixed?.[figure], ...settings };
    }
    navigation?.settingsChanged();
  });
  apply();
}
