import outlines from "virtual:figures";
import { figurePart, listFigure } from "../ui/loading/figure-parts.ts";

// Each figure is a part of its own.
const importers = import.meta.glob<CustomElementConstructor>("./*/figure.ts", {
  import: "default",
});

for (const [name, outline] of Object.entries(outlines)) {
  const importer = importers[`./${name}/figure.ts`];
  if (importer) listFigure(name, { ...outline, importer });
}

export const loadFigures = (names: string[], language: string): Promise<unknown> =>
  Promise.all(names.map((name) => figurePart(name, language).load()));

export const loadAllFigures = (): Promise<unknown> => loadFigures(Object.keys(outlines), "en");
