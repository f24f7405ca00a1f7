import {
  type CSSResultGroup,
  html,
  LitElement,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { property, state } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { languages } from "../../content/index.ts";
import { languageFor, matchLanguage } from "../../content/languages.ts";
import { type Locale, localeFor } from "../../content/locale.ts";
import type { LinkProblem } from "../../runtime/host/plain-link.ts";
import { notice } from "../controls/messages.ts";
import { Loading } from "../loading/loading.ts";
import { fullestText, textToShow } from "../loading/text-parts.ts";
import { baseStyles } from "../styles/base.ts";
import { type Palette, palettes, type Theme } from "../styles/palette.ts";
import { isPrinting, ON_PAPER, watchPrinting } from "./printing.ts";

// A host's shortcuts, such as "n" for the next page, skip keys typed into a field. But all that the
// host can see of a field in a shadow tree is the element around it. So those keys stop here.

const MOVES = /^(Arrow|Home|End|Page)/;

function usesKey(control: Element, { key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (key === "Tab" || key === "Escape") return false;
  // In a field, even chords select, copy and undo.
  if (control.matches("textarea, input[type=text], [contenteditable]")) return true;
  if (ctrlKey || metaKey) return false;
  if (control.matches("select")) return true;
  const isPress = key === " " || key === "Enter";
  if (control.matches("input[type=range], input[type=radio], [role=application], [role=slider]"))
    return isPress || MOVES.test(key);
  return isPress && control.matches("button, summary, input, a");
}

function keepOwnKeys(root: EventTarget): void {
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => {
      const [control] = event.composedPath();
      const isUsed = control instanceof Element && usesKey(control, event as KeyboardEvent);
      if (isUsed || event.defaultPrevented) event.stopPropagation();
    });
  }
}

const LONGEST_TYPED = { line: 2000, paragraphs: 50_000 };

/**
 * A browser takes seconds to lay out a megabyte in a field, so a paste or drop past the limit is
 * refused first. The field keeps what it had. A `textArea` folds a long text instead.
 */
function refuseLongText(root: EventTarget, locale: () => Locale): void {
  root.addEventListener("beforeinput", (event) => {
    const [field] = event.composedPath();
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return;
    const { data } = event as InputEvent;
    if (!data || event.defaultPrevented || field.closest("posenc-ui-text-area")) return;
    const max = field instanceof HTMLInputElement ? LONGEST_TYPED.line : LONGEST_TYPED.paragraphs;
    const replaced = (field.selectionEnd ?? 0) - (field.selectionStart ?? 0);
    if (field.value.length - replaced + data.length <= max) return;
    event.preventDefault();
    field.setCustomValidity(locale().fill(locale().text.common.tooLongToPaste, { max }));
    field.reportValidity();
    for (const type of ["input", "blur"])
      field.addEventListener(type, () => field.setCustomValidity(""), { once: true });
  });
}

const THEMES = ["light", "dark", "auto"];

/** The locale and palette of a view. The object is replaced only when one of them changes. */
export interface Appearance {
  locale: Locale;
  palette: Palette;
}

/** Loading the script twice is harmless: the first definition stays. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

/** A piece of a figure. It has no shadow tree of its own, so the figure's styles reach it. */
export class InnerElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** What the lesson and the figures share: a language, a theme, and styles of their own. */
export abstract class PosencElement extends LitElement {
  static override styles: CSSResultGroup = baseStyles;

  @property({ attribute: "lang" }) language: string | null = null;
  @property() theme: string | null = null;

  /** Set by the page, when its address or its work could not be read or written whole. */
  @property({ attribute: false }) linkProblem?:
    | LinkProblem
    | "unknownFigure"
    | "unsaved"
    | "workLost"
    | "workRefused";

  protected appearance: Appearance = {
    locale: localeFor(fullestText().language),
    palette: palettes.light,
  };
  protected shownTheme: Theme = "light";
  /** While a picture of it is being saved. */
  @state() protected isKeptLight = false;
  readonly #prefersDark = matchMedia("(prefers-color-scheme: dark)");
  /** Until this language is loaded, the element stays in the one that it has. */
  #wanted = this.locale.tag;
  readonly #translation = new Loading(this, () =>
    this.#wanted === this.locale.tag ? [] : [textToShow(this.#wanted)],
  );
  #stopWatchingPrint?: () => void;
  readonly #refresh = () => this.requestUpdate();

  protected get locale(): Locale {
    return this.appearance.locale;
  }

  protected get palette(): Palette {
    return this.appearance.palette;
  }

  protected get wantedLanguage(): string {
    return this.#wanted;
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    keepOwnKeys(root);
    refuseLongText(root, () => this.locale);
    return root;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#prefersDark.addEventListener("change", this.#refresh);
    this.#stopWatchingPrint = watchPrinting(this.#refresh);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#prefersDark.removeEventListener("change", this.#refresh);
    this.#stopWatchingPrint?.();
  }

  protected override willUpdate(_changed: PropertyValues): void {
    const around = this.parentElement?.closest("[lang]")?.getAttribute("lang");
    this.#wanted = languageFor(this.language, around, ...navigator.languages);
    const locale = this.#translation.isDone ? localeFor(this.#wanted) : this.locale;
    const isDark = this.theme === "dark" || (this.theme !== "light" && this.#prefersDark.matches);
    this.shownTheme = isDark && !isPrinting() && !this.isKeptLight ? "dark" : "light";
    const palette = palettes[this.shownTheme];
    if (locale !== this.appearance.locale || palette !== this.appearance.palette)
      this.appearance = { locale, palette };
  }

  protected emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** For a language that did not load, a problem of the link, and for a `lang` or a `theme` that does not exist. */
  protected notices(): TemplateResult[] {
    const refused = (name: string, choices: string[]) =>
      notice(`${name}: ${this.locale.explain({ code: "unknown_choice", choices })}`);
    const untranslated = this.#translation.notice(this.#wanted);
    return [
      ...(untranslated ? [untranslated] : []),
      ...(this.language && !matchLanguage(this.language) ? [refused("lang", languages)] : []),
      ...(this.theme && !THEMES.includes(this.theme) ? [refused("theme", THEMES)] : []),
      ...(this.linkProblem ? [notice(this.locale.text.lesson.linkProblems[this.linkProblem])] : []),
    ];
  }

  protected abstract content(): unknown;

  protected override render(): TemplateResult {
    return html`<div class="root ${this.shownTheme}" lang=${this.locale.tag} dir="ltr" style=${styleMap(isPrinting() && this.getRootNode() === document ? ON_PAPER : {})}>${this.content()}</div>`;
  }
}
