import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import { define, InnerElement } from "../ui/elements/element.ts";
import { isPrinting, watchPrinting } from "../ui/elements/printing.ts";
import { nearnessObserver } from "../ui/elements/viewport.ts";
import { figureOutline, figurePart } from "../ui/loading/figure-parts.ts";
import { Loading, loadingWords, underWay } from "../ui/loading/loading.ts";

/**
 * Stands inside a figure's element until that is defined, and loads it when the reader comes near.
 * The figure's shadow tree then hides it.
 */
class Placeholder extends InnerElement {
  @property() figure = "";
  @property() language = "";
  /** A link has set this figure, and may start a run whose result other figures show. */
  @property({ type: Boolean }) urgent = false;
  @state() private isNear = false;

  readonly #nearness = nearnessObserver(() => (this.isNear = true));
  readonly #loading = new Loading(this, () => {
    if (!this.isNear && !this.urgent && !isPrinting()) return [];
    // The quiz announces the last answer, even if a chapter's check takes it.
    const names = this.figure === "check" ? ["check", "quiz"] : [this.figure];
    return names.map((name) => figurePart(name, this.language));
  });
  #hadFocus = false;
  #stopWatchingPrint?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#nearness.observe(this);
    this.#stopWatchingPrint = watchPrinting(() => this.requestUpdate());
    void customElements.whenDefined(`posenc-${this.figure}`).then(() => this.#giveWay());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#nearness.disconnect();
    this.#stopWatchingPrint?.();
  }

  /** A reader who came by keyboard goes on from the figure's title. */
  async #giveWay(): Promise<void> {
    const figure = this.parentElement as InnerElement | null;
    this.requestUpdate();
    await figure?.updateComplete;
    if (this.#hadFocus && document.activeElement === document.body)
      figure?.shadowRoot?.getElementById("title")?.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    if (customElements.get(`posenc-${this.figure}`)) return nothing;
    const height = figureOutline(this.figure)?.height;
    return html`<figure class="placeholder" tabindex="0" @focusin=${() => (this.#hadFocus = true)} aria-label=${loadingWords(this.language).underWay}>
      <div class="inside"><div class="waiting" style="height:${height}px">${this.#loading.notice(this.language) ?? underWay(this.language)}</div></div>
    </figure>`;
  }
}

define("posenc-ui-placeholder", Placeholder);

export const placeholder = (figure: string, language: string, urgent: boolean): unknown =>
  customElements.get(`posenc-${figure}`)
    ? nothing
    : html`<posenc-ui-placeholder .figure=${figure} .language=${language} .urgent=${urgent}></posenc-ui-placeholder>`;
