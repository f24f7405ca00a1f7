import { define } from "../ui/elements/element.ts";
import type { Figure } from "../ui/elements/figure.ts";

type FigureClass = CustomElementConstructor & Pick<typeof Figure, "definition">;

// All are in the one bundle. Until it is imported, a figure and its libraries cost no time.
const importers = import.meta.glob<FigureClass>("./*/figure.ts", { import: "default" });

/** Defines every figure's element, or only this one's. */
export async function defineFigures(only?: string): Promise<void> {
  const wanted = Object.entries(importers).filter(([path]) => !only || path.includes(`/${only}/`));
  for (const figure of await Promise.all(wanted.map(([, importer]) => importer())))
    define(`posenc-${figure.definition.name}`, figure);
}
