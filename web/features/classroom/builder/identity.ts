// Students' work is kept under the assignment's id. A corrected file must keep that id, and the next
// week's must not, and only the teacher knows which of the two she is making.

import { html, nothing } from "lit";
import type { Locale } from "../../../content/locale.ts";
import { fingerprint } from "../../../support/fingerprint.ts";
import { chips } from "../../../ui/controls/chips.ts";
import type { Values } from "./settings.ts";

type Content = Record<"heading" | "questions" | "ask" | "tasks" | "chapters" | "scope", unknown>;

/** Fingerprints of the title and of what is asked, to tell later which of them has changed. */
export const issuedFrom = ({ heading, questions, ask, tasks, chapters, scope }: Content): string =>
  [[heading], [questions, ask, tasks, chapters, scope]]
    .map((parts) => fingerprint(parts.join("\n"), 6))
    .join("");

/** How many of the two differ from the file that was last saved or opened. */
function changesIn(values: Values): number {
  const now = issuedFrom(values);
  return [0, 6].filter((at) => now.slice(at, at + 6) !== values.issued.slice(at, at + 6)).length;
}

/** Until the teacher says, it is new only if both its title and its questions are. */
export const isNewAssignment = (values: Values): boolean =>
  !values.assignment ||
  (values.edition === "auto" ? changesIn(values) === 2 : values.edition === "new");

export function editionChoice(
  locale: Locale,
  values: Values,
  pick: (edition: Values["edition"]) => void,
): unknown {
  if (!values.assignment) return nothing;
  const { legend, names, notes } = locale.text.builder.edition;
  const picked = isNewAssignment(values) ? "new" : "same";
  return html`<div class="stack tight">${chips({
    name: "edition",
    legend,
    labels: [names.same, names.new],
    picked: Number(picked === "new"),
    pick: (at) => pick(at === 1 ? "new" : "same"),
  })}<p class="note">${notes[picked]}</p></div>`;
}
