import { outline } from "../content/index.ts";
import { sharedEngine } from "../engine/shared.ts";
import { afterPaint } from "../host/tasks.ts";
import { Lazy } from "../support/lazy.ts";
import type { Lesson } from "./lesson.ts";

// A phone would take a second or two to set up the whole lesson. Its first screen comes first.

/** The chapters give the first figure's workers this much of a head start on a slow line. */
const HEAD_START_MILLISECONDS = 3000;

export async function showInStages(lesson: Lesson): Promise<void> {
  lesson.shownChapters = 0;
  addEventListener("beforeprint", () => (lesson.shownChapters = Infinity), { once: true });
  await sharedEngine().catch(() => undefined);
  // One frame for the first figure, and one for its workers, whose download has the line to itself.
  await afterPaint();
  await afterPaint();
  await Promise.race([
    Lazy.allSettled(),
    new Promise((resume) => setTimeout(resume, HEAD_START_MILLISECONDS)),
  ]);
  for (; lesson.shownChapters < outline.chapters.length; lesson.shownChapters++) await afterPaint();
  lesson.shownChapters = Infinity;
}
