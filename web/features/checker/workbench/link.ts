import type { Appearance } from "../../../ui/elements/element.ts";
import { figureLink } from "../../../ui/elements/figure-link.ts";

/** Offers the workbench for code that was pasted into the checker, in the exercise that it seems to be. */
export function workbenchLink(appearance: Appearance, code: string): unknown {
  const exercise = /def position_ids/.test(code)
    ? "position-ids"
    : /rope|rota/i.test(code)
      ? "rope"
      : "sinusoids";
  const settings = { exercise, ...(code && { [exercise]: code }) };
  return figureLink(appearance, appearance.locale.text.workbench.open, {
    figure: "workbench",
    settings,
  });
}
