import { define } from "../ui/element.ts";
import type { Figure } from "../ui/figure.ts";

type FigureClass = CustomElementConstructor & Pick<typeof Figure, "definition">;

const classes = Object.values(
  import.meta.glob<FigureClass>("./*/figure.ts", { eager: true, import: "default" }),
);

export function defineFigures(): void {
  for (const figure of classes) define(`posenc-${figure.definition.name}`, figure);
}
