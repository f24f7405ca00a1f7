import type { FigureSettings, View } from "../../runtime/course.ts";
import { figureOutline } from "../loading/figure-parts.ts";

type Configurable = HTMLElement & { restored?: unknown };

/** The settings of a figure's element, which may not be defined yet. */
export const settingNames = ({ localName }: Element): string[] =>
  figureOutline(localName.replace("posenc-", ""))?.settings ?? [];

/** The figures that a view shows alone; none if it shows the whole lesson. */
export const embeddedIn = ({ page }: View): string[] =>
  [...new Set(page.embed?.split(",").map((name) => name.trim()))].filter(figureOutline);

/**
 * The elements of a view. The `starting` settings become attributes, which Reset returns to; the
 * `restored` ones are as if the reader had set them.
 */
export function elementsOf(
  names: readonly string[],
  starting: FigureSettings,
  restored: FigureSettings,
): HTMLElement[] {
  if (names.length === 0) {
    const lesson: Configurable = document.createElement("posenc-lesson");
    for (const [name, settings] of Object.entries(starting)) {
      for (const [setting, value] of Object.entries(settings))
        lesson.setAttribute(`${name}.${setting}`, value);
    }
    lesson.restored = structuredClone(restored);
    return [lesson];
  }
  return names.map((name) => {
    const figure: Configurable = document.createElement(`posenc-${name}`);
    for (const setting of settingNames(figure)) {
      const value = starting[name]?.[setting];
      if (value !== undefined) figure.setAttribute(setting, value);
    }
    figure.restored = restored[name];
    return figure;
  });
}
