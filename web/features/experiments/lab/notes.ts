import { html, nothing, type ReactiveControllerHost } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Locale } from "../../../content/locale.ts";
import { fingerprint } from "../../../support/fingerprint.ts";
import { textArea } from "../../../ui/controls/text-area.ts";
import { isPrinting } from "../../../ui/elements/printing.ts";
import { NOTES } from "../../quiz/work/assignments.ts";
import { SavedWork } from "../../quiz/work/saved-work.ts";
import type { Values } from "./values.ts";
import { replaySettings } from "./values.ts";

const idOf = (values: Values) => NOTES + fingerprint(JSON.stringify(replaySettings(values)), 12);

/**
 * A student's notes, one text for each run's settings. They are private, so they are no setting, and
 * a link never carries them. Notes from version 1 have no run: they go to the first that is written on.
 */
export class LabNotes {
  readonly #saved: SavedWork;

  constructor(host: ReactiveControllerHost & HTMLElement) {
    this.#saved = new SavedWork(host);
    // Reading begins at once, so that a report has them even if their fold was never opened.
    host.addController({ hostUpdated: () => void this.#saved.store });
  }

  on(values: Values): string {
    const { progress } = this.#saved;
    return (progress.get(idOf(values)) ?? progress.get(NOTES))?.text ?? "";
  }

  /** `label` names the run, for when its notes are listed beside another's. */
  field(locale: Locale, values: Values, label: string): unknown {
    if (isPrinting()) return nothing;
    const standIn = this.#saved.standIn(locale);
    if (standIn) return standIn;
    const text = locale.text.lab.notes;
    const { progress, store } = this.#saved;
    const id = idOf(values);
    const set = (typed: string) =>
      this.#saved.change((before) => {
        const after = new Map(before).set(id, { ...before.get(id), picks: [label], text: typed });
        if (!before.has(id)) after.delete(NOTES);
        return after;
      });
    const others = [...progress]
      .filter(([each]) => each.startsWith(NOTES) && each !== NOTES)
      .flatMap(([each, { picks, text: written, otherTexts = [] }]) =>
        [...(each === id ? [] : [written]), ...otherTexts]
          .filter((note) => note.trim())
          .map((note) => html`<dt>${picks[0]}</dt><dd dir="auto">${note}</dd>`),
      );
    return html`<div class="control text">
        <label for="notes">${text.label}</label>
        ${keyed(`${store.key} ${id}`, textArea({ id: "notes", locale, text: this.on(values), set }))}
        <p class="note">${text.hint}</p>
        <p class="problem" id="notes-problem" aria-live="polite">${store.problem === "unavailable" ? text.unsaved : nothing}</p>
      </div>
      ${store.problem === "fleeting" ? this.#saved.notice(locale) : nothing}
      ${others.length > 0 ? html`<div><p class="label">${text.others}</p><dl class="other-notes">${others}</dl></div>` : nothing}
      ${this.#saved.byline(locale)}`;
  }
}
