import { localeFor } from "../content/locale.ts";
import type { Course } from "../formats/course.ts";
import { findApi, Lms } from "../host/scorm/lms.ts";
import { LmsStore } from "../host/scorm/lms-store.ts";
import { embeddedIn } from "../ui/elements/view-elements.ts";
import { textPart } from "../ui/loading/text-parts.ts";
import { bankOf, DEFAULT_PASS, partsToRead } from "../ui/question/bank.ts";
import { useOnly } from "../ui/question/saved-progress.ts";

export async function connectToLms(course: Course, language: string): Promise<void> {
  const { questions = "", bank, pass = DEFAULT_PASS } = course.figures.quiz ?? {};
  const parts = [textPart(language, "rest"), ...partsToRead(questions)];
  await Promise.all(parts.map((part) => part.load()));
  const locale = localeFor(language);
  const shown = embeddedIn(course);
  const store = new LmsStore(new Lms(findApi()), {
    graded:
      shown.length === 0 || shown.includes("quiz")
        ? bankOf(locale, questions, bank === "both" ? bank : "own")
        : [],
    all: bankOf(locale, questions, "both"),
    pass: Number(pass),
  });
  useOnly(store);
  addEventListener("pagehide", () => store.leave(), { once: true });
  // Brought back from the browser's cache, the page would be talking to a visit that has ended.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
