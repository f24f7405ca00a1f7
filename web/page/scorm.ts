import { localeFor } from "../content/locale.ts";
import { chaptersIn } from "../content/outline.ts";
import { sharedEngine } from "../engine/shared.ts";
import type { Course, View } from "../formats/course.ts";
import { findApi, Lms } from "../host/scorm/lms.ts";
import { LmsStore } from "../host/scorm/lms-store.ts";
import { seedOf } from "../quiz/variants.ts";
import type { PosencElement } from "../ui/elements/element.ts";
import { embeddedIn } from "../ui/elements/view-elements.ts";
import { textPart } from "../ui/loading/text-parts.ts";
import { assignedBy, questionsOf } from "../ui/question/assigned.ts";
import { builtIn, DEFAULT_PASS, partsToRead, teachersQuestions } from "../ui/question/bank.ts";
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
  const { quiz = {}, assignment } = course.figures;
  const assigned = assignedBy(quiz);
  const parts = [textPart(language, "rest"), ...partsToRead(assigned.questions)];
  await Promise.all(parts.map((part) => part.load()));
  // If it fails, the visit never starts, and what the LMS holds is left alone.
  const engine = quiz.vary === "yes" ? await sharedEngine() : undefined;
  const locale = localeFor(language);
  const lms = new Lms(findApi());
  const name = lms.get("cmi.core.student_name");
  const seed = seedOf(lms.get("cmi.core.student_id") || name);
  const asked = questionsOf(locale, assigned, engine && { engine, seed });
  const shown = [...embeddedIn(course), ...chaptersIn(assignment?.chapters)];
  const all = [...builtIn(locale), ...teachersQuestions(assigned.questions).questions, ...asked];
  const store = new LmsStore(lms, {
    graded: shown.length === 0 || shown.includes("quiz") ? asked : undefined,
    all: [...new Map(all.map((question) => [question.id, question])).values()],
    pass: Number(quiz.pass ?? DEFAULT_PASS),
    student: { name, seed },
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
