import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Locale } from "../../content/locale.ts";
import { storageSlot } from "../../host/storage.ts";
import { visit } from "../../host/visit.ts";
import { textArea } from "../../ui/controls/text-area.ts";
import { define, Part } from "../../ui/elements/element.ts";

// The student's notes are private, so they are no setting: a link never carries them.

const KEY = "posenc.lab-notes.v1";
const slot = storageSlot(KEY);

/** The notes, once the browser has refused to store them. */
let unsaved: string | undefined;

export function readNotes(): string {
  const held = unsaved ?? visit.recall<string>(KEY);
  try {
    return held ?? slot.read() ?? "";
  } catch {
    return "";
  }
}

function writeNotes(notes: string): void {
  try {
    slot.write(notes);
    unsaved = undefined;
  } catch {
    unsaved = notes;
  }
  if (unsaved !== visit.recall(KEY)) visit.keep(KEY, unsaved);
}

class Notes extends Part {
  @property({ attribute: false }) locale!: Locale;
  @state() private notes = readNotes();
  #stopWatching?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatching = slot.watch?.(this.#refresh);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching?.();
  }

  /** Another tab, or another lab in this page, may have written since. */
  readonly #refresh = () => {
    this.notes = readNotes();
  };

  protected override render(): TemplateResult {
    const { locale, notes } = this;
    const text = locale.text.lab.notes;
    const set = (typed: string) => {
      writeNotes(typed);
      this.notes = typed;
    };
    return html`<div class="control text" @focusin=${this.#refresh}>
      <label for="notes">${text.label}</label>${textArea({ id: "notes", locale, text: notes, set })}
      <p class="note">${text.hint}</p>
      <p class="problem" id="notes-problem" aria-live="polite">${unsaved === undefined ? nothing : text.unsaved}</p>
    </div>`;
  }
}

define("posenc-ui-notes", Notes);

export const notesField = (locale: Locale): TemplateResult =>
  html`<posenc-ui-notes .locale=${locale}></posenc-ui-notes>`;
