import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Locale } from "../../content/locale.ts";
import { copyText } from "../../runtime/host/files.ts";
import { type Target, visit } from "../../runtime/host/visit.ts";
import { define, InnerElement } from "../elements/element.ts";

/** What a reader may see in a figure, and a link cannot carry. */
export type LeftOut = keyof Locale["text"]["common"]["leftOut"];

type Linked = Target & { leftOut?: LeftOut[] };

/** Copies an address. Where the host forbids the clipboard, it shows the address to copy by hand. */
class CopyLink extends InnerElement {
  @property({ attribute: false }) locale!: Locale;
  @property({ attribute: false }) target!: () => Linked;
  @property() subject = "";
  @state() private isCopied = false;
  @state() private leftOut: LeftOut[] = [];
  @state() private refused?: string;

  async #copy(): Promise<void> {
    const { leftOut = [], ...target } = this.target();
    const { address = "", lacksText = false } = (await visit.linkTo?.(target)) ?? {};
    this.leftOut = lacksText ? ["text", ...leftOut] : leftOut;
    this.isCopied = await copyText(address);
    this.refused = this.isCopied ? undefined : address;
    await this.updateComplete;
    // Safari gives a clicked button no focus, and the message ends when the focus leaves.
    this.querySelector<HTMLElement>(this.isCopied ? "button" : "input")?.focus();
    this.querySelector("input")?.select();
  }

  #status(): unknown {
    const { locale, isCopied } = this;
    const { copiedWithout, linkWithout, leftOut, files } = locale.text.common;
    if (!isCopied && !this.refused) return nothing;
    if (this.leftOut.length === 0) return isCopied ? files.copied : nothing;
    const list = locale.list(this.leftOut.map((each) => leftOut[each]));
    return locale.fill(isCopied ? copiedWithout : linkWithout, { list });
  }

  protected override render(): TemplateResult {
    const { copyLink, files } = this.locale.text.common;
    return html`<button type="button" class="quiet" title=${copyLink} aria-label="${copyLink}: ${this.subject}"
        @click=${this.#copy} @blur=${() => (this.isCopied = false)}>
        <svg width="16" height="16" viewBox="0 0 16 16" aria-hidden="true" fill="none" stroke="currentColor" stroke-width="1.5" stroke-linecap="round">
          <path d="M6 10l4-4M7 4.2l1.3-1.3a3.4 3.4 0 0 1 4.8 4.8L11.8 9M9 11.8l-1.3 1.3a3.4 3.4 0 0 1-4.8-4.8L4.2 7" />
        </svg>
      </button>
      <span role="status" class=${this.leftOut.length > 0 ? "lacking" : ""}>${this.#status()}</span>
      ${this.refused ? html`<input type="text" readonly aria-label=${files.copyByHand} .value=${this.refused} @blur=${() => (this.refused = undefined)} />` : nothing}`;
  }
}

define("posenc-ui-copy-link", CopyLink);

export const copyLink = (locale: Locale, subject: string, target: () => Linked): unknown =>
  visit.linkTo
    ? html`<posenc-ui-copy-link .locale=${locale} .subject=${subject} .target=${target}></posenc-ui-copy-link>`
    : nothing;
