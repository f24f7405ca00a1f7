import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { FigureLink } from "../../features/quiz/questions.ts";
import { figurePart } from "../loading/figure-parts.ts";
import { Loading, underWay } from "../loading/loading.ts";
import { palettes } from "../styles/palette.ts";
import { type Appearance, define, InnerElement } from "./element.ts";

/**
 * Opens another figure, set to one case, right where the reader is. Unlike a jump across the
 * lesson, this keeps the reader's place, and works where one figure is embedded alone.
 */
class FigureLinkElement extends InnerElement {
  @property({ attribute: false }) link!: FigureLink;
  @property({ attribute: false }) appearance!: Appearance;
  @property({ attribute: false }) properties?: object;
  @property() label = "";
  @property({ attribute: false }) startsOpen = false;
  @state() private figure?: HTMLElement;
  readonly #loading = new Loading(this, () =>
    this.figure ? [figurePart(this.link.figure, this.appearance.locale.tag)] : [],
  );

  protected override willUpdate(): void {
    if (this.startsOpen && !this.hasUpdated) this.#toggle();
  }

  #toggle(): void {
    this.figure = this.figure ? undefined : document.createElement(`posenc-${this.link.figure}`);
    for (const [name, value] of Object.entries(this.link.settings))
      this.figure?.setAttribute(name, String(value));
    if (this.figure) Object.assign(this.figure, this.properties);
    // Its settings are not those of the lesson's own copy of the figure.
    this.figure?.addEventListener("posenc-change", (event) => event.stopPropagation());
  }

  protected override render(): TemplateResult {
    const { tag } = this.appearance.locale;
    const isDefined = this.figure && customElements.get(this.figure.localName);
    this.figure?.setAttribute("lang", tag);
    this.figure?.setAttribute(
      "theme",
      this.appearance.palette === palettes.dark ? "dark" : "light",
    );
    return html`<div class="stack tight">
      <div class="buttons"><button type="button" class="link" aria-expanded=${Boolean(this.figure)} @click=${this.#toggle}>${this.label}</button></div>
      ${this.figure ?? nothing} ${this.figure && !isDefined ? (this.#loading.notice(tag) ?? underWay(tag)) : nothing}
    </div>`;
  }
}

define("posenc-ui-figure-link", FigureLinkElement);

/** `properties` hand the figure what no setting can hold, such as a table. */
export const figureLink = (
  appearance: Appearance,
  label: string,
  link: FigureLink,
  properties?: object,
  startsOpen = false,
): unknown =>
  keyed(
    JSON.stringify(link),
    html`<posenc-ui-figure-link .appearance=${appearance} .link=${link} .properties=${properties} .startsOpen=${startsOpen} .label=${label}></posenc-ui-figure-link>`,
  );
