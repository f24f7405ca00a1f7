import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Locale } from "../../content/locale.ts";
import { copyText } from "../../host/files.ts";
import { type Target, visit } from "../../host/visit.ts";
import { define, Part } from "../elements/element.ts";

/** Copies an address. Where the host forbids the clipboard, it shows the address to copy by hand. */
class CopyLink extends Part {
  @property({ attribute: false }) locale!: Locale;
  @property({ attribute: false }) target!: () => Target;
  @property() subject = "";
  @state() private isCopied = false;
  @state() private lacksText = false;
  @state() private refused?: string;

  async #copy(): Promise<void> {
    const { address = "", lacksText = false } = (await visit.linkTo?.(this.target())) ?? {};
    this.lacksText = lacksText;
    this.isCopied = await copyText(address);
    this.refused = this.isCopied ? undefined : address;
    await this.updateComplete;
    this.querySelector("input")?.focus();
    this.querySelector("input")?.select();
  }

  protected override render(): TemplateResult {
    const { copyLink, copiedWithoutText, files } = this.locale.text.common;
    return html`<button type="button" class="quiet" title=${copyLink} aria-label="${copyLink}: ${this.subject}"
        @click=${this.#copy} @blur=${() => (this.isCopied = false)}>
        <svg width="16" height="16" viewBox="0 0 16 16" aria-hidden="true" fill="none" stroke="currentColor" stroke-width="1.5" stroke-linecap="round">
          <path d="M6 10l4-4M7 4.2l1.3-1.3a3.4 3.4 0 0 1 4.8 4.8L11.8 9M9 11.8l-1.3 1.3a3.4 3.4 0 0 1-4.8-4.8L4.2 7" />
        </svg>
      </button>
      <span role="status">${this.isCopied ? (this.lacksText ? copiedWithoutText : files.copied) : nothing}</span>
      ${this.refused ? html`<input type="text" readonly aria-label=${files.copyByHand} .value=${this.refused} @blur=${() => (this.refused = undefined)} />` : nothing}`;
  }
}

define("posenc-ui-copy-link", CopyLink);

export const copyLink = (locale: Locale, subject: string, target: () => Target): unknown =>
  visit.linkTo
    ? html`<posenc-ui-copy-link .locale=${locale} .subject=${subject} .target=${target}></posenc-ui-copy-link>`
    : nothing;
