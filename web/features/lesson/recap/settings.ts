import type { FigureDefinition } from "../../../ui/elements/figure.ts";
import { definition as inside, type Values } from "../inside/settings.ts";

/** `inside` in its compact form. It has a name of its own, so that a link can set either. */
export const definition: FigureDefinition<Values> = {
  name: "recap",
  title: (text) => text.recap.title,
  height: 380,
  controlsBeside: true,
  settings: { ...inside.settings, compact: { ...inside.settings.compact, default: "yes" } },
};
