import { type Chapter, figuresIn } from "../content/outline.ts";

// `chapter` is a chapter's id, "main" or "all". A chapter of the main path shows the whole path.

export const isOnMainPath = ({ aside }: Chapter): boolean => !aside;

/**
 * The chapters on show. A side trip joins the main path if a teacher has set its figure, or a link
 * that names no chapter has: released links and course pages count on seeing it.
 */
export function chaptersShown(
  chapters: Chapter[],
  chapter: string | null,
  { isFixed, isLinked }: Record<"isFixed" | "isLinked", (figure: string) => boolean>,
): Chapter[] {
  if (chapter === "all") return chapters;
  const named = chapters.find(({ id }) => id === chapter);
  if (named && !isOnMainPath(named)) return [named];
  const joins = (figure: string) => isFixed(figure) || (!chapter && isLinked(figure));
  return chapters.filter((each) => isOnMainPath(each) || figuresIn(each).some(joins));
}

/** The chapter of the main path that offers a side trip. */
export const chapterOffering = (chapters: Chapter[], trip: string): Chapter | undefined =>
  chapters.find(({ blocks }) =>
    blocks.some((block) => block.kind === "trips" && block.id.split(" ").includes(trip)),
  );
