import type { Chapter } from "../../content/outline.ts";
import type { FigureSettings } from "../../runtime/course.ts";
import { figureOutline } from "../../ui/loading/figure-parts.ts";

type Settings = Record<string, string>;

/** What one press of the clicker shows. */
export interface Slide {
  chapter: Chapter;
  figure: string;
  /** What this step sets in the figure. */
  settings: Settings;
  /** A chapter's prediction about the figure, as markup. It stands in the figure's place. */
  prediction?: string;
  /** The class is asked to predict, and no result is on show. */
  asks?: boolean;
}

const PREDICTION = /<form class="predict".*?<\/form>/gs;

/** A figure that was set to a case outside its steps, such as the lab's free play, shows that case. */
function stepsOf(figure: string, set: Settings = {}): Settings[] {
  const steps = figureOutline(figure)?.slides ?? [{}];
  const [name = ""] = Object.keys(steps[0] ?? {});
  return name in set && !steps.some((step) => step[name] === set[name]) ? [{}] : steps;
}

/** The chapters' figures in order, each after its chapter's predictions. */
export function slidesOf(chapters: readonly Chapter[], set: FigureSettings): Slide[] {
  return chapters.flatMap((chapter) => {
    const slides = chapter.blocks.flatMap((block): Slide[] =>
      block.kind === "figure"
        ? stepsOf(block.id, set[block.id]).map((settings) => ({
            chapter,
            figure: block.id,
            settings,
            asks: settings.run === "no",
          }))
        : [],
    );
    const [first] = slides;
    const predictions = chapter.blocks
      .flatMap((block) => (block.kind === "prose" && block.html.match(PREDICTION)) || [])
      .flatMap((prediction) =>
        first ? [true, false].map((asks) => ({ ...first, prediction, asks })) : [],
      );
    return [...predictions, ...slides];
  });
}
