import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Locale } from "../../content/locale.ts";
import { define, InnerElement } from "../elements/element.ts";
import { button } from "./buttons.ts";

/** A browser lays out all of a field's text, which takes it seconds for a megabyte. */
const LONGEST_SHOWN = 50_000;
const PREVIEW = 1000;

const [MOST_ROWS, CHARACTERS_A_ROW] = [5, 28];

/** For browsers without `field-sizing`: about the rows that the text takes on a phone. */
function rowsFor(text: string): number {
  const lines = text.slice(0, MOST_ROWS * CHARACTERS_A_ROW).split("\n");
  const rows = lines.reduce(
    (sum, { length }) => sum + (Math.ceil(length / CHARACTERS_A_ROW) || 1),
    0,
  );
  return Math.min(rows, MOST_ROWS);
}

interface TextArea {
  id: string;
  locale: Locale;
  text: string;
  set(text: string): void;
  isInvalid?: boolean;
  isCode?: boolean;
  /** A phone must not capitalize or correct it. Code is so too. */
  isVerbatim?: boolean;
}

class TextAreaElement extends InnerElement {
  @property({ attribute: false }) field!: TextArea;
  /** The reader is editing the text, so it is shown whole however long it is. */
  @state() private isUnfolded = false;
  #typed?: string;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { text } = this.field;
    if (changed.has("field") && text !== changed.get("field")?.text)
      this.isUnfolded = text === this.#typed;
  }

  #type({ target }: Event): void {
    this.#typed = (target as HTMLTextAreaElement).value;
    this.field.set(this.#typed);
  }

  /** Takes a long paste or drop before the browser lays it out, so that it arrives folded. */
  #insert(event: Event, inserted: string): void {
    const { readOnly, value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    if (readOnly || inserted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    this.field.set(value.slice(0, selectionStart) + inserted + value.slice(selectionEnd));
  }

  #folded(): TemplateResult {
    const { id, locale, text, set, isInvalid } = this.field;
    const { longText, showAll, clear } = locale.text.common;
    const inField = (act: () => void) => () => {
      this.querySelector("textarea")?.focus();
      act();
    };
    const unfold = inField(() => (this.isUnfolded = true));
    const empty = inField(() => set(""));
    // A text that is refused can be megabytes long, so it is never laid out.
    return html`<div class="buttons">
      <span class="note" id="${id}-length">${locale.fill(longText, { count: text.length })}</span>
      ${isInvalid ? nothing : button(showAll, unfold)} ${button(clear, empty)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { id, text, isInvalid, isCode, isVerbatim = isCode } = this.field;
    const isFolded = text.length > LONGEST_SHOWN && !this.isUnfolded;
    return html`<textarea
        id=${id}
        class=${isCode ? "source" : ""}
        rows=${rowsFor(text)}
        dir="auto"
        spellcheck="false"
        autocapitalize=${isVerbatim ? "off" : nothing}
        autocorrect=${isVerbatim ? "off" : nothing}
        ?readonly=${isFolded}
        aria-invalid=${Boolean(isInvalid)}
        aria-describedby="${id}-length ${id}-problem"
        .value=${live(isFolded ? `${text.slice(0, PREVIEW)}…` : text)}
        @input=${this.#type}
        @paste=${(event: ClipboardEvent) => this.#insert(event, event.clipboardData?.getData("text/plain") ?? "")}
        @beforeinput=${(event: InputEvent) => this.#insert(event, event.data ?? "")}
      ></textarea>
      ${isFolded ? this.#folded() : nothing}`;
  }
}

define("posenc-ui-text-area", TextAreaElement);

/** A field for text of any length. A very long one is kept whole, and at first only its start is shown. */
export const textArea = (field: TextArea): TemplateResult =>
  html`<posenc-ui-text-area class="stack tight" .field=${field}></posenc-ui-text-area>`;
