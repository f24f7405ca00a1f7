import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Locale } from "../content/locale.ts";
import { button } from "./buttons.ts";

/** A browser lays out all of a field's text, which takes it seconds for a megabyte. */
const LONGEST_EDITABLE = 50_000;
const PREVIEW = 1000;

interface TextArea {
  id: string;
  locale: Locale;
  text: string;
  set(text: string): void;
  isInvalid?: boolean;
  isCode?: boolean;
}

/** A field for text of any length. A very long one is kept whole, and only its start is shown. */
export function textArea({ id, locale, text, set, isInvalid, isCode }: TextArea): TemplateResult {
  const { longText, clear } = locale.text.common;
  const isLong = text.length > LONGEST_EDITABLE;
  const paste = (event: ClipboardEvent) => {
    const { selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted === "" || (!isLong && pasted.length <= LONGEST_EDITABLE)) return;
    event.preventDefault();
    set(isLong ? pasted : text.slice(0, selectionStart) + pasted + text.slice(selectionEnd));
  };
  const empty = ({ currentTarget }: Event) => {
    (currentTarget as Element).closest(".control")?.querySelector("textarea")?.focus();
    set("");
  };
  return html`<textarea
      id=${id}
      class=${isCode ? "source" : ""}
      rows="1"
      dir="auto"
      spellcheck="false"
      ?readonly=${isLong}
      aria-invalid=${Boolean(isInvalid)}
      aria-describedby="${id}-length ${id}-problem"
      .value=${live(isLong ? `${text.slice(0, PREVIEW)}…` : text)}
      @input=${(event: Event) => set((event.target as HTMLTextAreaElement).value)}
      @paste=${paste}
    ></textarea>
    ${isLong ? html`<div class="buttons"><span class="note" id="${id}-length">${locale.fill(longText, { count: text.length })}</span>${button(clear, empty)}</div>` : nothing}`;
}
