import { contents } from "../content/index.ts";
import { sharedEngine } from "../engine/shared.ts";
import { defineFigures } from "../figures/index.ts";
import { afterPaint } from "../host/tasks.ts";
import type { Lesson } from "./lesson.ts";

// A phone would take a second or two to set up the whole lesson. Its first screen comes first.

const chapters = contents.en?.chapters ?? [];

export const firstFigure = chapters[0]?.blocks.flatMap((block) =>
  block.kind === "figure" ? [block.id] : [],
)[0];

/** After a reload the browser returns to the reader's place, which must be there by then. */
export function startsAtTop(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "navigate";
}

export async function showInStages(lesson: Lesson): Promise<void> {
  async function showAll(): Promise<void> {
    await defineFigures();
    lesson.shownChapters = Infinity;
  }
  Object.assign(lesson, { shownChapters: 0, showAll });
  addEventListener("beforeprint", showAll, { once: true });
  await sharedEngine().catch(() => undefined);
  // One frame for the first figure, and one for its chart.
  await afterPaint();
  await afterPaint();
  await defineFigures();
  for (; lesson.shownChapters < chapters.length; lesson.shownChapters++) await afterPaint();
  await showAll();
}
