import { html, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Locale } from "../../content/locale.ts";
import { copyText } from "../../runtime/host/files.ts";
import { define, InnerElement } from "../elements/element.ts";
import { button } from "./buttons.ts";

/** Text to take away. It can always be selected, since a host may forbid the clipboard. */
class Copyable extends InnerElement {
  @property({ attribute: false }) locale!: Locale;
  @property() label = "";
  @property({ attribute: false }) text = "";
  @state() private outcome?: "copied" | "copyByHand";

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("text")) this.outcome = undefined;
  }

  async #copy(): Promise<void> {
    this.querySelector("textarea")?.select();
    this.outcome = (await copyText(this.text)) ? "copied" : "copyByHand";
  }

  protected override render(): TemplateResult {
    const words = this.locale.text.common.files;
    return html`<div class="stack tight">
      <textarea class="source" readonly aria-label=${this.label} .value=${this.text}></textarea>
      <div class="buttons">${button(words.copy, () => this.#copy())}<span class="note" role="status">${this.outcome && words[this.outcome]}</span></div>
    </div>`;
  }
}

define("posenc-ui-copyable", Copyable);

export const copyable = (locale: Locale, label: string, text: string): TemplateResult =>
  html`<posenc-ui-copyable .locale=${locale} .label=${label} .text=${text}></posenc-ui-copyable>`;
