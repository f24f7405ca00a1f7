// Only the build runs this. The page gets the result as "virtual:figures".

import type { FigureDefinition } from "../ui/elements/figure.ts";
import type { FigureOutline } from "../ui/loading/figure-parts.ts";

const definitions = import.meta.glob<FigureDefinition<object>>("../features/*/*/settings.ts", {
  eager: true,
  import: "definition",
});

export const outlines: Record<string, FigureOutline> = Object.fromEntries(
  Object.values(definitions).map(({ name, height, controlsBeside, settings, slides }) => [
    name,
    { height, controlsBeside, settings: Object.keys(settings), slides },
  ]),
);
