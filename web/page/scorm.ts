import { localeFor } from "../content/locale.ts";
import type { Course, View } from "../formats/course.ts";
import { findApi, Lms } from "../host/scorm/lms.ts";
import { LmsStore } from "../host/scorm/lms-store.ts";
import type { PosencElement } from "../ui/elements/element.ts";
import { embeddedIn } from "../ui/elements/view-elements.ts";
import { textPart } from "../ui/loading/text-parts.ts";
import { bankOf, DEFAULT_PASS, partsToRead, questionSets } from "../ui/question/bank.ts";
import { useOnly } from "../ui/question/saved-progress.ts";
import { banner } from "./banner.ts";

/** The page's side of a visit from an LMS. */
export interface Visit {
  /** To show above all else. */
  banner?: PosencElement;
  savedView?: View;
  /** Has the view saved with the answers from now on. */
  keep(currentView: () => View): void;
}

export async function connectToLms(course: Course, language: string): Promise<Visit> {
  const { questions = "", bank, set, pass = DEFAULT_PASS } = course.figures.quiz ?? {};
  const parts = [textPart(language, "rest"), ...partsToRead(questions)];
  await Promise.all(parts.map((part) => part.load()));
  const locale = localeFor(language);
  const shown = embeddedIn(course);
  const store = new LmsStore(new Lms(findApi()), {
    graded:
      shown.length === 0 || shown.includes("quiz")
        ? bankOf(
            locale,
            questions,
            bank === "both" ? bank : "own",
            questionSets.find((each) => each === set),
          )
        : undefined,
    all: [...bankOf(locale, questions, "both"), ...Object.values(locale.content.sets).flat()],
    pass: Number(pass),
  });
  useOnly(store);
  addEventListener("pagehide", () => store.leave(), { once: true });
  // Brought back from the browser's cache, the page would be talking to a visit that has ended.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  // A phone may drop a hidden page with no further event.
  document.addEventListener("visibilitychange", () => document.hidden && store.recover());
  const { closedBy, savedView } = store;
  const keep = (currentView: () => View) => {
    store.currentView = currentView;
  };
  // A preview or a review starts at the top, where its banner is.
  return closedBy === "preview" || closedBy === "review"
    ? { banner: banner(closedBy), savedView: savedView && { ...savedView, place: undefined }, keep }
    : { savedView, keep };
}
