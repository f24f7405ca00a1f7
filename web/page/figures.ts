import outlines from "virtual:figures";
import { type FigureOutline, figurePart, listFigure } from "../ui/loading/figure-parts.ts";

// A figure is a folder that has a figure.ts, and the folder's name is the figure's. Each is a part of its own.
const importers = import.meta.glob<CustomElementConstructor>("../features/*/*/figure.ts", {
  import: "default",
});

for (const [path, importer] of Object.entries(importers)) {
  const name = path.split("/").at(-2) ?? "";
  listFigure(name, { ...(outlines[name] as FigureOutline), importer });
}

export const loadFigures = (names: string[], language: string): Promise<unknown> =>
  Promise.all(names.map((name) => figurePart(name, language).load()));

/** They are heavy parts, which posenc.js does not hold: see scripts/build/parts.mjs. */
export const TEACHERS_TOOLS = ["builder", "class"];

export const loadStudentsFigures = (): Promise<unknown> =>
  loadFigures(
    Object.keys(outlines).filter((name) => !TEACHERS_TOOLS.includes(name)),
    "en",
  );
