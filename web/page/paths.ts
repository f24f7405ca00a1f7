import { outline } from "../content/index.ts";
import { type Chapter, figuresIn, type Path } from "../content/outline.ts";
import type { Place, View } from "../runtime/course.ts";

// `chapter` is a chapter's id, "main" or "all". A chapter that is on a path shows the whole path.
// Without it, `path` may be "rope".

export interface Choice {
  path: string | null;
  chapter: string | null;
}

export function pathShown({ path, chapter }: Choice): Path {
  const named = outline.chapters.find(({ id }) => id === chapter);
  return named?.path ?? (path === "rope" && !chapter ? "rope" : "lesson");
}

/**
 * The chapters on show. Another chapter joins the lesson if a teacher has set its figure, or a link
 * that names no chapter has: released links and course pages count on seeing it.
 */
export function chaptersShown(
  chapters: Chapter[],
  choice: Choice,
  { isFixed, isLinked }: Record<"isFixed" | "isLinked", (figure: string) => boolean>,
): Chapter[] {
  const { chapter } = choice;
  const path = pathShown(choice);
  if (chapter === "all") return chapters;
  if (path === "side") return chapters.filter(({ id }) => id === chapter);
  const joins = (figure: string) =>
    path === "lesson" && (isFixed(figure) || (!chapter && isLinked(figure)));
  return chapters.filter((each) => each.path === path || figuresIn(each).some(joins));
}

/** The chapter of the main path that offers a side trip. */
export const chapterOffering = (chapters: Chapter[], trip: string): Chapter | undefined =>
  chapters.find(({ blocks }) =>
    blocks.some((block) => block.kind === "trips" && block.id.split(" ").includes(trip)),
  );

/** The room that the header takes, in pixels. */
const UNDER_HEADER = 60;

export const anchorOf = (figure: string): string => `figure-${figure}`;

/** The chapter that an anchor, such as #order or #figure-lab, lies in. */
export const chapterAt = (anchor: string): string | undefined =>
  outline.chapters.find(
    ({ id, figures }) => id === anchor || figures.map(anchorOf).includes(anchor),
  )?.id;

/** `chapter` may name a figure instead, as `chapter=lab` does. It then stands for its anchor. */
export const anchorIn = ({ chapter = "" }: View["page"]): string | undefined =>
  !chapterAt(chapter) && outline.figures.includes(chapter) ? anchorOf(chapter) : undefined;

/** Where a link lands: on its anchor, or else its chapter, or else the first figure that it sets. */
export function landingOf({ page, figures }: View, anchor: string): Place | undefined {
  const named = outline.chapters.find(({ id }) => id === page.chapter);
  const inView = outline.chapters.filter(({ path }) => page.path !== "rope" || path === "rope");
  const set = (named ? [named] : inView)
    .flatMap((each) => each.figures)
    .find((name) => figures[name]);
  const block = chapterAt(anchor)
    ? anchor
    : set && page.chapter !== "main"
      ? anchorOf(set)
      : named?.id;
  const isTop = block === outline.chapters[0]?.id || block === anchorOf(outline.figures[0] ?? "");
  return block && !isTop ? { block, share: 0, margin: UNDER_HEADER } : undefined;
}
